// Why one index recurs for a learner that patches its frontier.
import { plural, tex, thing, type Exhibit, type Moment, type RunOf } from '../../../../kit/words';
import type { FrontierGuess } from './learner';

type Seen = Pick<RunOf<never>, 'point'> & {
  steps(this: void, name: 'learn'): readonly (FrontierGuess & Moment)[];
};

export const guessesToPoint = ({ steps, point }: Seen) =>
  steps('learn').filter(({ step }) => step <= point.step);

/** `base` is the index that is patched, and `unconfirmed` what it means that a place is never confirmed. */
export const oneRecurs = (base: string, unconfirmed: string) => ({
  text: tex`On every sequence exactly one guess [[recurs]]. It is $${base}$ if every place is confirmed in the end. Otherwise it is the patch on the first place that never is, and the guesses converge to it.`,
  why: [
    tex`The time allowed grows with the data. So a confirmed place stays confirmed, and the frontier never moves back. A place $x$ is never confirmed just if ${unconfirmed}.`,
    tex`Suppose that every place is confirmed in the end. Then the frontier moves infinitely often, and each time the guess is $${base}$. The patch on a place $x$ is guessed only while the frontier is at $x$, which is finitely often. By [[pad|padding]], we can give patches on different places different indices, even if they compute the same function. So only $${base}$ recurs.`,
    tex`Otherwise let $x$ be the first place that is never confirmed. In time the frontier reaches $x$, and there it stays. Once it has stood still and $f(x)$ has been read, every guess is the same patch, with $f(x)$ at $x$.`,
  ],
  evidence(seen: Seen): Exhibit | undefined {
    const guesses = guessesToPoint(seen);
    const plain = guesses.filter(({ patched }) => patched === undefined);
    const last = guesses.at(-1);
    if (!last || plain.length === 0) return undefined;
    const patches = new Set(guesses.flatMap(({ patched }) => patched ?? []));
    const standing =
      last.patched === undefined
        ? ''
        : ` The one on place $${last.patched}$ has stood since stage ${last.since}.`;
    return {
      lights: [thing.lane(plain[0].guess), thing.lane(last.guess), thing.column(last.frontier)],
      text: `The learner has guessed $${base}$ ${plural(plain.length, 'time')}, and ${patches.size === 0 ? 'no patch' : plural(patches.size, 'patch', 'different patches')}.${standing}`,
    };
  },
  /** A patch that has been dropped never returns. */
  holds({ steps }: Seen) {
    const fresh = steps('learn').filter(
      ({ patched, since, data }) => patched !== undefined && since === data.length - 1,
    );
    return fresh[0] && new Set(fresh.map(({ guess }) => guess)).size === fresh.length;
  },
});
