// The lines that several proofs have, each in its own words.
import type { FieldsOf } from '../../../kit/mathematics';
import { hyp, indexName, line, tex, waitingLine } from '../../../kit/words';
import type { Collision, EscapeMoves } from './collisions/construction';
import type { FrontierGuess } from './frontier/learner';

/** The line of a proof at which φₑ begins with its own index. */
export const ownIndexLine = (text: string) =>
  line(
    text,
    ({ e }: { e: number }) =>
      tex`The function’s own index $e$ is ${indexName(e)}, and $\varphi_e(0) = ${e}$.`,
  );

/** The line at which `againstLeastValue` opens. */
export const fixedPointsLine = (text: string) =>
  line(
    text,
    ({ a, b, i }: Record<'a' | 'b' | 'i', number>) =>
      tex`The indices $a$, $b$ and $i$ are ${indexName(a)}, ${indexName(b)} and ${indexName(i)}. The text begins with $${i}$, and no smaller value is tried.`,
  );

/** The line of a proof that states a frontier learner. */
export const frontierLine = (text: string) =>
  line(text, ({ data, frontier, patched, guess }: FrontierGuess) => {
    const state =
      frontier === data.length
        ? 'All data are confirmed'
        : `The frontier ${patched === undefined ? 'has just moved to' : 'stays at'} $${frontier}$`;
    return `$f(${data.length - 1}) = ${data.last}$. ${state}, so the learner outputs ${hyp(guess)}.`;
  });

/** The steps of "escape or collide", in the words of one proof. The narration is common to all. */
export const escapeLines = (
  texts: Record<'attempt' | 'escape' | 'collide' | 'tails' | 'waiting', string>,
) => ({
  attempt: line(
    texts.attempt,
    ({ x, value, guess, bound }: FieldsOf<EscapeMoves, 'attempt'>) =>
      `With $${value}$ at place $${x}$, $N$ says ${hyp(guess)}. The bound is $${bound}$.`,
  ),
  escape: line(
    texts.escape,
    ({ x, value, guess, bound }: FieldsOf<EscapeMoves, 'escape'>) =>
      `The guess ${indexName(guess)} is above the bound $${bound}$, so it escapes. Place $${x}$ keeps the value $${value}$.`,
  ),
  collide: line(
    texts.collide,
    ({ x, values: [u, v], guess }: Collision) =>
      `A collision: $N$ says ${hyp(guess)} whether place $${x}$ holds $${u}$ or $${v}$.`,
  ),
  tails: line(texts.tails, ({ x, u, v, onText, onTwin }: FieldsOf<EscapeMoves, 'tails'>) => {
    const values = u === v ? `Both texts get $${u}$` : `The texts get $${u}$ and $${v}$`;
    const guesses =
      onText === onTwin ? `${hyp(onText)} on both` : `${indexName(onText)} and ${indexName(onTwin)}`;
    return `${values} at place $${x}$. $N$ says ${guesses}.`;
  }),
  waiting: waitingLine(texts.waiting),
});
