import { Look, type Conjectures, type FollowedOnText } from '../../../kit/charts';
import { attempt, OPPONENT, PeriodicSet, recurs, upTo } from '../../../kit/mathematics';
import {
  afterEvent,
  assess,
  cellAt,
  CONSERVATIVE,
  EX,
  exactTarget,
  monitor,
  PARTIAL,
  soleRecurring,
} from '../../../kit/verdicts';
import type { Assessment, Covering, Monitor, Standard, TextSource, Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import { partsOf, type conservativeLearner } from './conservative-learner';
import type { exLearner } from './ex-learner';

export function hasFiniteTarget(source: TextSource): boolean {
  const set = exactTarget(source);
  return set instanceof PeriodicSet && set.isFinite;
}

export function judgeExLearner(moves: FollowedOnText<typeof exLearner>): void {
  const { run, source } = moves;
  const given = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  /** For each output, whether it was seen to contain the data. */
  const contained: boolean[] = [];
  moves.on({ earliest: ({ found }) => contained.push(found) });
  function waits(look: Look): Wait | undefined {
    const right = soleRecurring(look, given)!;
    const length = outputs.outputs.lengthAt(look.step);
    const row = outputs.indexAt(length - 1) === right ? outputs.lastChange(length) - 1 : length - 1;
    if (row < 0) return undefined;
    const other = outputs.indexAt(row);
    return contained[row] && given.firstRow(other) < given.firstRow(right)
      ? { text: `No datum had escaped ${hyp(other)} by stage ${row}.` }
      : { text: `At stage ${row} the stand-in for $K$ had not yet seen ${hyp(right)} accept the data.` };
  }
  const [cautious] = run.check(given, source, [CONSERVATIVE], { of: 'M', inClass: true });
  const assumes = [cautious, monitor(PARTIAL, given, source, { of: 'M' })];
  run.check(outputs, source, [EX], { of: 'new learner', assumes, waits });
}

const stepsAt = (look: Look): number => look.judge.budget(look).place.steps;

const originalOf = ({ observer }: Look, index: number): number => partsOf(observer.machine.peek(index)!).e;

/** Whether it rests on a “no” that K retracts. Then it is bound to stop. */
export const isGroundless = (look: Look, index: number): boolean =>
  partsOf(look.observer.machine.peek(index)!).grounds.findLast(
    ([e, x]) => look.observer.value(Number(e), Number(x), stepsAt(look)) !== undefined,
  ) !== undefined;

/** Runs the copy itself, and sees whether it lists anything late in the judge's budget. */
export function growth(look: Look, index: number): { size: number; grows: boolean } {
  const [earlier, size] = [4, 1].map((part) => listedBy(look, index, stepsAt(look) / part)?.size ?? 0);
  return { size, grows: size > earlier };
}

function listedBy({ observer }: Look, index: number, steps: number) {
  return observer.memo(listedBy, `${index} ${steps}`, () =>
    attempt(observer.machine.W(index, steps), 2 * steps),
  );
}

/** What the judge is told of guarded copies. Each lists all of the set that it copies, or stalls and is finite. */
function guardedCopies(outputs: Conjectures, source: Standard) {
  /** The theorem's premise. For a target that is a program, only the data speak for it. */
  const infinite: Monitor = (look) => {
    const title = 'the target is infinite';
    const { exact, data } = look.judge.truth(look.observer, source);
    const before = (stage: number) =>
      data.lengthAt(stage > look.stage ? look.step : look.trace.firstStep(stage) - 1);
    return exact || recurs(look.stage + 1, (from, to) => before(to) > before(from))
      ? { title, status: 'holds', text: 'New members keep coming.' }
      : { title, status: 'unknown', text: 'New members have stopped coming.' };
  };

  const assessCopy = (look: Look, index: number): Assessment => {
    if (mayBeFinite(look)) return assess(look, source, index);
    const e = originalOf(look, index);
    const found = assess(look, source, e);
    const words = `copies ${hyp(e)}, which ${found.words}`;
    if (found.is !== 'right') return { ...found, words };
    if (isGroundless(look, index))
      return { is: 'wrong', words: 'rests on an answer that K retracts, and so stops' };
    const { size, grows } = growth(look, index);
    if (grows) return { is: 'right', words: `is still listing ${hyp(e)}, which ${found.words}` };
    const stalled = `has listed ${plural(size, 'member')} of ${hyp(e)}, and none lately`;
    return { is: 'open', harder: true, words: stalled };
  };

  const covers = (look: Look, index: number): Covering => {
    if (mayBeFinite(look)) {
      const listed = listedBy(look, index, stepsAt(look));
      return dataAt(look).every((x) => listed?.has(x)) ? 'seen' : 'silent';
    }
    if (isGroundless(look, index)) return 'no';
    const e = originalOf(look, index);
    const original = look.observer.memo(source, `${e} ${look.step}`, () => holdsData(look, e));
    if (original !== 'seen') return original;
    return growth(look, index).grows ? 'seen' : 'silent';
  };

  const waits = (look: Look): Wait | undefined => {
    const length = outputs.outputs.lengthAt(look.step);
    const index = outputs.indexAt(length - 1);
    const e = originalOf(look, index);
    if (assess(look, source, e).is === 'wrong')
      return { text: `The search has yet to find a string that moves $M$ off ${hyp(e)}.` };
    const others = outputs.occurrences.keys.slice(0, outputs.occurrences.distinct(length));
    const listing = others.find((copy) => copy !== index && covers(look, copy) === 'seen');
    if (listing === undefined)
      return afterEvent(look, outputs.stageAt(outputs.lastChange(length)), 'The search moved');
    return {
      text: `The search has moved on from ${hyp(listing)}, which has not stalled in ${grouped(stepsAt(look))} steps.`,
    };
  };

  /** Then even a copy that stalls may hold all of it. */
  function mayBeFinite(look: Look): boolean {
    return look.observer.memo(infinite, look.step, () => infinite(look)!.status !== 'holds');
  }

  function dataAt(look: Look): number[] {
    const { data } = look.judge.truth(look.observer, source);
    return upTo(data.lengthAt(look.step)).map((i) => data.placeAt(i));
  }

  function holdsData(look: Look, e: number): Covering {
    const { is, at } = assess(look, source, e);
    if (is !== 'wrong') return is === 'right' ? 'seen' : 'silent';
    if (at === undefined || cellAt(look, source, e, at, stepsAt(look)).mine === null) return 'no';
    return dataAt(look).some((x) => cellAt(look, source, e, x).mine === null) ? 'no' : 'seen';
  }

  return { infinite, assess: assessCopy, covers, waits };
}

export function judgeConservativeLearner(moves: FollowedOnText<typeof conservativeLearner>): void {
  const { run, source } = moves;
  const given = moves.outputs(OPPONENT);
  let firstDenial = Infinity;
  moves.on({
    denied() {
      firstDenial = Math.min(firstDenial, run.length);
    },
  });
  // Once an answer may be wrong, M's outputs here need not be those that it makes with K.
  const cautious = monitor(CONSERVATIVE, given, source, { of: 'M', inClass: true });
  run.watch((look) => {
    if (look.step < firstDenial) return cautious(look);
    const before = cautious(new Look(run, firstDenial - 1, look.observer, look.judge));
    return before?.status === 'refuted' ? before : undefined;
  });
  const converges = monitor(EX, given, source, { of: 'M' });
  const learns: Monitor = (look) => {
    const found = converges(look);
    return found && found.status !== 'holds' && look.step >= firstDenial
      ? { ...found, status: 'unknown' }
      : found;
  };
  const { infinite, ...copies } = guardedCopies(moves.outputs(), source);
  const background = hasFiniteTarget(source)
    ? { inClass: false }
    : { ...copies, assumes: [infinite, learns] };
  run.check(moves.outputs(), source, [CONSERVATIVE, PARTIAL], { of: 'new learner', ...background });
}
