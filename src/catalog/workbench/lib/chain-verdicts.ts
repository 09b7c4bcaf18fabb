import type { Conjectures, Look, Run } from '../../../kit/charts';
import { outlasting } from '../../../kit/mathematics';
import { assess, CONFIDENT, monitor, PARTIAL } from '../../../kit/verdicts';
import type { Criterion, Monitor, TextSource, Wait } from '../../../kit/verdicts';
import { grouped, subscript } from '../../../kit/words';
import { watchedFor, type Chain } from './links';

/** While all that the theorems assume holds, the last learner can only be lagging. */
function lagOf(look: Look, source: TextSource, outputs: Conjectures): Wait {
  const length = outputs.outputs.lengthAt(look.step);
  const [favourite = outputs.indexAt(length - 1)] = outputs.recurring(length);
  const { is, at = -1 } = assess(look, source, favourite);
  const { data } = look.judge.truth(look.observer, source);
  return is === 'wrong' && at >= data.reach(data.lengthAt(look.step))
    ? {
        text: `The data have not come to ${grouped(at)}, where that shows.`,
        until: outlasting(at),
      }
    : {
        text: 'The promises hold so far, and the theorems speak only of the limit: each link may lag behind the one before.',
      };
}

/** Watches the promise of the first learner, that of a second one that joins, and what the theorems make of them. */
export function watchChain(
  run: Run,
  source: TextSource,
  [first, last]: Conjectures[],
  { watched, links }: Chain,
  second?: Conjectures,
): void {
  const given = watchedFor(source.reading, links.at(-1)!.gives);
  const background = {
    of: `M${subscript(links.length)}`,
    inClass: true,
    waits: (look: Look) => lagOf(look, source, last),
  };
  if (!second) {
    const assumes = run.check(first, source, watched, { of: 'M₀', inClass: true });
    run.check(last, source, given, { ...background, assumes });
    return;
  }
  // A union needs both learners to be confident, and only one of them to learn the target.
  const onSecond = (criterion: Criterion) => monitor(criterion, second, source, { of: 'second learner' });
  const [own, learns] = [
    watched.map((criterion) => monitor(criterion, first, source, { of: 'M₀' })),
    onSecond(PARTIAL),
  ];
  const confident = [onSecond(CONFIDENT), ...(watched[0] === CONFIDENT ? [own[0]] : [])];
  const either: Monitor = (look) => {
    const found = [own.at(-1)!(look), learns(look)];
    const best =
      found.find((each) => each?.status === 'holds') ??
      found.find((each) => each?.status === 'unknown') ??
      found[0];
    return best && { ...best, title: 'one of the two learns the target' };
  };
  for (const watch of [...confident, either]) run.watch(watch);
  for (const criterion of given)
    run.check(last, source, [criterion], {
      ...background,
      assumes: criterion === CONFIDENT && confident.length > 1 ? confident : [...confident, either],
    });
}
