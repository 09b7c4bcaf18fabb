import type { FollowedOnText } from '../../../kit/charts';
import { EX, type Monitor } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import type { learner } from './learner';

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const searches = moves.track({ unfinished: (search) => search, output: () => undefined });
  const searching =
    (title: string): Monitor =>
    (look) => {
      const search = searches.at(look.step);
      if (!search) return undefined;
      const { i, x, isComputing } = search;
      const text = isComputing
        ? `$f_{${i}}(${x})$ has not halted. If it never does, the family is not total, and the learner hangs.`
        : `None of the first ${plural(i, 'function')} fits the data. The target may be outside the family.`;
      return { title, status: 'searching', text };
    };
  run.watch(searching('search'));
  run.check(moves.outputs(), source, [EX], { assumes: [searching('a function that fits')] });
}
