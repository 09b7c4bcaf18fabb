import { above, Conjectures, History, outputLanes, Variable, type Look, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { PadFilter, padFiltered, recurs, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { assess, CLASS_CONSISTENT, monitor, PARTIAL, unlessStalled } from '../../../kit/verdicts';
import type { Assessment } from '../../../kit/verdicts';
import { growth, oneOne, rowsAt, SLIPPED } from './findings';
import { Numbering, type Row } from './numbering';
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
  const leftOut = new Variable<number>(run);
  function offer(a: number, e: number | undefined, isRecurring?: () => boolean): void {
    numbering.offer(a, alongOf(a, e), isRecurring);
    if (numbering.leftOut !== leftOut.at()) leftOut.set(numbering.leftOut);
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
    const [rows, missing] = [rowsAt(listed, look), leftOut.at(look.step) ?? 0];
    const isPartial = isPrinted && (missing > 0 || values.shelf.length > SIDE_TEXTS);
    return rows.length > 0 ? { title: 'one-one', ...oneOne(look, rows, missing, isPartial) } : undefined;
  });
  // The set-up names the target as a member of the class.
  const assumes = run.check(outputs, source, [CLASS_CONSISTENT, PARTIAL], {
    of: 'M′',
    inClass: source.target && true,
  });
  function listing(look: Look, a: number): Assessment {
    const found = assess(look, source, a);
    const row = rowsAt(listed, look).find((each) => each.a === a && each.along === alongOf(a, shelved));
    return found.is === 'right' ? growth(look, listed, row) : found;
  }
  const covers = monitor(PARTIAL, outputs, source, {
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
