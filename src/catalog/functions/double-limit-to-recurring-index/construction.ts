import { Conjectures, counts, Table, Variable, type Look, type Run } from '../../../kit/charts';
import { pad, PadFilter, pair, type Nat, type Term, type Work } from '../../../kit/mathematics';
import { CONFIDENT, PARTIAL, type Wait } from '../../../kit/verdicts';
import { answerOf } from '../lib/answer';
import { asCopies } from '../lib/copy-labels';
import { Square, type Claim } from './learner';
import { doubleLimit, limitOf, namesLimit } from './limit';
import { proof } from './proof';

export const LARGEST_SQUARE = 500;
const ROWS = 14;

/** The printed tag: the first stage at which the same value was claimed from a smaller row, or 0. */
function printedTags(run: Run): (claim: Claim) => number {
  const firsts = new Map<Nat, { row: number; stage: number }[]>();
  return ({ value, row, times, index }) => {
    const earlier = firsts.get(value) ?? firsts.set(value, []).get(value)!;
    if (times === 1) earlier.push({ row, stage: run.stage });
    return run.machine.claim(pad(index, earlier.find((first) => first.row < row)?.stage ?? 0));
  };
}

export function* construct(run: Run, values: { approximation: Term; rule: string }): Work<string> {
  const { machine } = run;
  const a = machine.claim(values.approximation);
  const square = new Square(machine, (i, j) => answerOf(machine, a, pair(i, j), () => `a(${i}, ${j})`));
  const [cells, emitted, outputs] = [new Table(run), new Conjectures(run, 'opponent'), new Conjectures(run)];
  const printed = values.rule === 'as printed';
  const filter = new PadFilter(machine);
  const tagged = printed ? printedTags(run) : ({ index }: Claim) => filter.pass(index).index;
  run.show(
    {
      title: 'The approximation a(i, j)',
      caption: 'Row i runs to the right. The first rows may do anything; all later ones must settle on F(d).',
      view: cells.view({
        rows: { head: ROWS },
        columns: { head: 13, tail: 3 },
        rowAxis: 'j =',
        rowLabel: (i) => `i = ${i}`,
      }),
    },
    {
      title: 'Emitted',
      caption: 'pad(v, i) claims that the rows from i on tend to v. Each true claim keeps growing.',
      view: counts(emitted, { most: 6 }),
    },
    {
      title: 'After tagging',
      caption: 'These are the values of h. Only one bar should keep growing.',
      view: asCopies(counts(outputs, { most: 4 })),
    },
  );
  const leaders = new Variable<{ value: Nat; stage: number }>(run);
  /** The tags settle once the first claim due is the same true claim every time. */
  function waits(look: Look): Wait | undefined {
    const { value, stage } = leaders.at(look.step)!;
    const isTrue = value === limitOf(look, a);
    if (printed || (isTrue && 4 * stage < look.stage)) return undefined;
    return {
      text: isTrue
        ? `The first claim due changed as late as stage ${stage}.`
        : 'The first claim due is still for another value than that of the far cells.',
      until: Math.min(LARGEST_SQUARE, 2 * look.stage),
    };
  }
  const premise = doubleLimit(a);
  const [standard, claim] = [
    { reading: 'function', target: undefined } as const,
    { of: 'h', assumes: [premise], waits },
  ];
  run.watch(premise);
  run.check(outputs, standard, [CONFIDENT], claim);
  run.check(outputs, standard, [PARTIAL], {
    ...claim,
    title: 'names the limit',
    assess: (look, e) => namesLimit(look, a, e),
  });

  for (let t = 0, leader = -1; t < LARGEST_SQUARE; t++, yield run.endStage()) {
    for (const { i, j, value } of yield* square.widen()) {
      const ink = value < machine.shelfSize ? Number(value) : 'grey';
      if (ink !== 'grey') run.featured.add(ink);
      if (i < ROWS) cells.write(i, j, value, ink, 'tint');
    }
    yield run.at(proof.widen, t);
    const claims = yield* square.due();
    if (claims.length === 0) continue;
    const [first] = claims;
    for (const { index } of claims) emitted.add(index);
    if (leader !== (leader = first.index)) {
      leaders.set({ value: first.value, stage: t });
      run.flag();
    }
    yield run.at(proof.emit, claims.length, first.index, first.row, first.times);
    const indices = claims.map(tagged);
    for (const index of indices) outputs.add(index);
    yield run.at(proof.filter, indices[0], Number(printed));
  }
  return `The square is followed to ${LARGEST_SQUARE} rows.`;
}
