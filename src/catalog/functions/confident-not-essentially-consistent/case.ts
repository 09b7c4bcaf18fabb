import type { Conjectures, Look, Variable } from '../../../kit/charts';
import { among, recurs } from '../../../kit/mathematics';
import type { Cases } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import { doubtOfEscapes } from '../lib/large-guess';
import type { Growth } from './construction';

/** The latest branch. */
export interface Branch {
  last: Growth;
  places: number;
  /** The places, counted from its start, at which it has met a collision. Those below `places` have come. */
  collisions: readonly number[];
  collided: number;
}

/** A wrong value that the judge's steps show, and the search's have not yet. One of two colliding values must be missed. */
function slowMistake(look: Look, { guess, text, value, rival }: Growth): string | undefined {
  const x = text.length - 1;
  const { answer } = look.observer.probe(guess, x, look.judge.budget(look).place);
  if (answer === undefined || answer === null || (answer === value && rival === undefined)) return undefined;
  return `${hyp(guess)} is slow, but does give a wrong value at $${x}$. So the trunk will grow again.`;
}

/** The level is how often the trunk has grown. `guesses` are N's along the branches. */
export const casesOf = (branches: Variable<Branch>, guesses: Conjectures): Cases => ({
  rising: ({ tip }) =>
    `$N$ has given a wrong value ${plural(tip, 'time')}. If that goes on, it fails on the trunk.`,
  stuck({ level }, { step }) {
    const { last, places, collisions, collided } = branches.at(step)!;
    const branch = recurs(places, among(collisions))
      ? `If none does, $N$ fails on the branch: it has had ${plural(collided, 'collision')}, at which its guess has no value`
      : `If none does, and the branch’s ${plural(places - collided, 'escape')} go on, no guess recurs on it`;
    return tex`None of ${plural(last.examined, 'extension')} of $\sigma_{${level}}$ has shown a wrong value. ${branch}.`;
  },
  doubt({ course, level }, look) {
    if (course !== 'stuck') return undefined;
    const { last } = branches.at(look.step) ?? {};
    if (last?.k !== level) return '$N$ is slow to answer.';
    const recurring = guesses.recurring(guesses.outputs.lengthAt(look.step));
    return slowMistake(look, last) ?? doubtOfEscapes(recurring, last.text.length - 1);
  },
});
