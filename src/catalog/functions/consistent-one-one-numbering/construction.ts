import { outputLanes } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { above } from '../../../core/channels/stack';
import { assess } from '../../../core/judge/assessment';
import type { Assessment } from '../../../core/judge/assessment';
import { monitor } from '../../../core/judge/criteria';
import { recurs } from '../../../core/judge/recurrence';
import type { Learner } from '../../../core/learning/learner';
import { PadFilter, padFiltered } from '../../../core/learning/pad-filter';
import type { Work } from '../../../core/machine/computation';
import type { Term } from '../../../core/machine/term';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { TextPlan } from '../../../core/texts/parse-text';
import { textSource } from '../../../core/texts/text';
import { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { unlessStalled } from '../awaited';
import { growth, oneOne, rowsAt, SLIPPED } from './findings';
import { Numbering } from './numbering';
import type { Row } from './numbering';
import { rowsView } from './picture';
import { proof } from './proof';

export interface Setup {
  opponent: Learner;
  target: Term;
  text: TextPlan;
  shelf: Term[];
  rows: 'repaired' | 'as printed';
  steps: number;
}

/** Besides the text, M′ reads this many programs of the shelf. */
const SIDE_TEXTS = 3;

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const shelved = source.target && values.shelf.length;
  const nextDatum = run.read(source, shelved);
  const [mind, filter] = [values.opponent.start(machine), new PadFilter(machine)];
  const sides = values.shelf
    .slice(0, SIDE_TEXTS)
    .map((_, e) => ({ e, x: 0, mind: padFiltered(values.opponent).start(machine) }));
  const numbering = new Numbering(machine, values.opponent);
  const isPrinted = values.rows === 'as printed';
  const alongOf = (a: number, e: number | undefined) => (isPrinted ? (e ?? a) : a);
  const leftOut = new History<0, number>(run);
  function offer(a: number, e: number | undefined, isRecurring?: () => boolean): void {
    numbering.offer(a, alongOf(a, e), isRecurring);
    if (numbering.leftOut !== leftOut.get(0)) leftOut.set(0, numbering.leftOut);
  }
  const [theirs, outputs, listed] = [
    new Conjectures(run, 'opponent'),
    new Conjectures(run),
    new History<number, Row>(run),
  ];
  run.show(
    {
      title: 'The one-one numbering',
      caption: 'Rows that are cut from one function end in different places.',
      view: rowsView(listed, outputs),
    },
    {
      title: 'M and M′ on the text',
      caption: 'The row of a guess grows only where M′ makes that guess.',
      view: above(['M', outputLanes(theirs, { most: 2 })], ['M′', outputLanes(outputs, { most: 2 })]),
    },
  );
  run.watch((look) => {
    const [rows, missing] = [rowsAt(listed, look), leftOut.get(0, look.step) ?? 0];
    const isPartial = isPrinted && (missing > 0 || values.shelf.length > SIDE_TEXTS);
    return rows.length > 0 ? { title: 'one-one', ...oneOne(look, rows, missing, isPartial) } : undefined;
  });
  // The set-up names the target as a member of the class.
  const assumes = run.check(outputs, source, ['class consistent', 'partial'], {
    of: 'M′',
    inClass: source.target && true,
  });
  function listing(look: Look, a: number): Assessment {
    const found = assess(look, source, a);
    const row = rowsAt(listed, look).find((each) => each.a === a && each.along === alongOf(a, shelved));
    return found.is === 'right' ? growth(look, listed, row) : found;
  }
  const covers = monitor('partial', outputs, source, {
    title: 'the target is listed',
    assumes,
    assess: source.target && listing,
  });
  run.watch(unlessStalled(covers, (look) => (assumes[0](look)?.status === 'refuted' ? SLIPPED : undefined)));

  for (; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const guess = yield* mind.next(datum);
    const a = filter.pass(guess).index;
    theirs.add(guess);
    outputs.add(a);
    offer(a, shelved, () => recurs(run.stage + 1, (from, to) => outputs.occursIn(a, from, to)));
    yield run.at(proof.guess, run.stage, datum, a);

    for (const side of sides) {
      const value = yield* machine.phi(side.e, side.x, values.steps * (run.stage + 1));
      if (typeof value !== 'number') continue;
      side.x++;
      offer(yield* side.mind.next(value), side.e);
    }

    for (const row of numbering.rows) {
      const isNew = row.place === undefined;
      if (!(yield* numbering.grow(row, values.steps))) continue;
      listed.set(row.place!, { ...row });
      if (isNew) run.flag();
      yield isNew
        ? run.at(proof.list, row.a, row.values.length, row.place!)
        : run.at(proof.grow, row.a, row.values.length);
    }
  }
}
