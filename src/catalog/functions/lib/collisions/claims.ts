// The reasoning that all duels by "escape or collide" share.
import { OPPONENT, upTo, type FieldsOf } from '../../../../kit/mathematics';
import { grouped, hyp, indexName, numeral, pointer, tex, thing } from '../../../../kit/words';
import type { Exhibit, Moment, RunOf } from '../../../../kit/words';
import type { Collision, EscapeMoves } from './construction';
import { TAIL } from './scene';

type StepsAt<Name extends EscapeMoves['name']> = (
  name: Name,
) => readonly (FieldsOf<EscapeMoves, Name> & Moment)[];

/** Any run that has the lines of such a duel. */
export type Duel = Pick<RunOf<never>, 'look' | 'point' | 'outputs'> & {
  steps: StepsAt<'attempt'> & StepsAt<'escape'> & StepsAt<'collide'> & StepsAt<'tails'>;
};

export const onDuel = ({ outputs }: Duel) => (outputs(OPPONENT)?.outputs.length ? {} : undefined);

/** The words of the duel, and its plot. `bound` says what the bound at place x is, and `more` goes on to other charts. */
export const duelPicture = (bound: string, more: string) => ({
  text: tex`An *adversary* writes a string of values, the *text*. At each place $x$ it tries values in turn, and compares ${pointer('the guess of $N$', thing.curve('opponent'))} with ${pointer('a bound', thing.curve('bound'))}, ${bound}. A guess above the bound *escapes*. Two values that draw the same guess *collide*: the text takes one, and a copy of it, the *twin*, takes the other. ${more}`,
  evidence: onDuel,
});

export const triesTable = (chart: number) =>
  `${pointer('The table', thing.chart(chart))} has a column of guesses for each place.`;

export const searchEnds = {
  text: tex`If $N$ answers each question, the tries at a place end in an escape or a collision.`,
  why: [
    tex`Let the bound be $m$. Only the $m + 1$ guesses $0, \dots, m$ fail to escape. So if $m + 2$ values are tried and no guess escapes, two of the values have drawn the same guess.`,
    tex`This leaves two cases. Either every place ends in an escape, or there is a first collision. The adversary need not know which: it only compares numbers, and never runs a guess.`,
  ],
  evidence({ steps, point }: Duel): Exhibit | undefined {
    const ends = [...steps('escape'), ...steps('collide')].filter(({ step }) => step <= point.step);
    const lastTries = new Map(steps('attempt').map((each) => [each.x, each]));
    const most = Math.max(...ends.map(({ x }) => lastTries.get(x)!.tries));
    const end = ends.findLast(({ x }) => lastTries.get(x)!.tries === most);
    if (!end) return undefined;
    const { x, bound, guess } = lastTries.get(end.x)!;
    return {
      step: end.step,
      lights: [thing.column(x), thing.point(x, guess), thing.curve('bound')],
      text: `At place $${x}$ the bound is $${bound}$, so ${grouped(bound + 2)} tries are enough. It took ${grouped(most)} to reach ${guess > bound ? 'an escape' : 'a collision'}.`,
    };
  },
  holds: ({ steps }: Duel) =>
    steps('attempt')[0] && steps('attempt').every(({ tries, bound }) => tries <= bound + 2),
};

/** The escapes up to the point, in a run that has no collision by then. */
function escapesAtPoint({ steps, point }: Duel) {
  const isPast = ({ step }: Moment) => step <= point.step;
  return steps('collide').some(isPast) ? [] : steps('escape').filter(isPast);
}

/** `rising` says why a guess that escapes at place x is at least x. */
export const nothingRecurs = (rising: string) => ({
  text: tex`If every place ends in an escape, the text is infinite, and no guess of $N$ [[recurs]] on it.`,
  why: [
    tex`Each escape adds a value, so the text goes on for ever. What $N$ guesses after reading place $x \ge 1$ of it is the guess that escaped there. ${rising}`,
    tex`So an index $p$ is never guessed after place $p$. Every index comes finitely often, and $N$ does not learn the text, even partially.`,
  ],
  evidence(seen: Duel): Exhibit | undefined {
    const escapes = escapesAtPoint(seen);
    if (escapes.length < 2) return undefined;
    const [first, last] = [escapes[0], escapes.at(-1)!];
    return {
      lights: [thing.curve('opponent'), thing.curve('bound')],
      text: `All ${grouped(escapes.length)} places so far have ended in an escape. The guess was ${indexName(first.guess)} at place $1$, and is ${indexName(last.guess)} at place $${last.x}$.`,
    };
  },
  holds: ({ steps, outputs }: Duel) =>
    steps('escape')[0] &&
    steps('escape').every(({ x, guess }) => guess >= x && outputs(OPPONENT)!.indexAt(x) === guess),
});

export const THE_RECORD = tex`here the largest guess along the text so far`;
export const ABOVE_THE_RECORD = tex`It is larger than all guesses before it, and so it is at least $x$.`;

/** The collision, at the step by which the pictures show the tails after it. */
export function collisionOf({ steps }: Duel) {
  const [collision] = steps('collide');
  return collision && { ...collision, step: (steps('tails').slice(0, TAIL).at(-1) ?? collision).step };
}

const forkAt = ({ x, guess }: Collision) => [
  thing.column(x),
  thing.point(x, guess),
  ...['shared guess', `${x} on side 0`, `${x} on side 1`].map(thing.shape),
];

export const sharedGuessMisses = {
  text: tex`If $u$ and $v$ collide after the text $\sigma$, then the guess that they share fails to fit $\sigma u$, or fails to fit $\sigma v$.`,
  why: [
    tex`Let $p$ be that guess, and $x$ the place of the collision. To fit $\sigma u$ it needs $\varphi_p(x) = u$, and to fit $\sigma v$ it needs $\varphi_p(x) = v$. But $u \ne v$, and a program gives at most one value at $x$. If it does not halt there, it fits neither.`,
  ],
  evidence(seen: Duel): Exhibit | undefined {
    const [collision] = seen.steps('collide');
    if (!collision) return undefined;
    const { x, values, guess, step } = collision;
    const value = seen.look(step).observer.value(guess, x);
    const missed = values.filter((each) => each !== value);
    const outcome =
      value === undefined
        ? 'It has not been seen to halt there.'
        : `It gives ${numeral(value)} there, and so misses ${missed.length > 1 ? 'both' : `$${missed[0]}$`}.`;
    return {
      step,
      lights: forkAt(collision),
      text: `At place $${x}$, both $${values[0]}$ and $${values[1]}$ draw ${hyp(guess)}. ${outcome}`,
    };
  },
  holds: ({ steps }: Duel) =>
    steps('collide')[0] &&
    steps('collide').every(
      ({ x, values, guess }) =>
        new Set(
          steps('attempt')
            .filter((each) => each.x === x && each.guess === guess && values.includes(each.value))
            .map(({ value }) => value),
        ).size === 2,
    ),
};

/** The evidence for a claim on what the adversary builds: a sentence for each of the two cases. */
export function showBuilt(
  seen: Duel,
  escaping: (escapes: number) => string,
  colliding?: (collision: Collision) => string,
): Exhibit | undefined {
  const escapes = escapesAtPoint(seen).length;
  if (escapes > 0)
    return {
      lights: [thing.row('text'), thing.row('program'), thing.curve('ours')],
      text: escaping(escapes),
    };
  const collision = collisionOf(seen);
  if (!collision || !colliding) return undefined;
  const tails = upTo(TAIL + 1).flatMap((k) => [0, 1].map((side) => `${collision.x + k} on side ${side}`));
  return {
    step: collision.step,
    lights: [...['text', 'twin', 'program'].map(thing.row), ...tails.map(thing.shape)],
    text: colliding(collision),
  };
}

const PATIENT = 1_000_000;

/** Whether program e gives, `shift` places earlier, the first values that escapes have kept. */
export const givesTheText = ({ steps, look }: Duel, e: number | undefined, shift = 0) =>
  e === undefined || steps('escape').length === 0
    ? undefined
    : steps('escape')
        .slice(0, 12)
        .every(({ x, value }) => look().observer.glimpse(e, x - shift, PATIENT) === value);
