import {
  among,
  aside,
  conjecture,
  OPPONENT,
  PadFilter,
  padFiltered,
  recurs,
  step,
} from '../../../kit/mathematics';
import type { Learner, OnText, Sequence, Term } from '../../../kit/mathematics';
import { kept } from './learner';

/** After this many, a row is opened only for a guess that has come back. */
export const FREE_ROWS = 24;
/** After this many, only for one that keeps recurring. */
export const MOST_ROWS = 48;
/** Besides the text, M′ reads this many programs of the shelf. */
export const SIDE_TEXTS = 3;

export interface KeptRow {
  a: number;
  /** The program whose prefixes it takes on. */
  along: number;
  /** ψ's index in φ. */
  index: number;
  /** ψ so far. */
  values: Sequence;
  /** Its place in the numbering, once it has a value. */
  place?: number;
  steps: number;
}

export interface NumberingPlan {
  opponent: Learner;
  shelf: Term[];
  rows: 'repaired' | 'as printed';
  steps: number;
}

/** The program that the row of guess a follows, if a was made on the values of program e. */
export const alongOf = ({ rows }: NumberingPlan, a: number, e: number | undefined): number =>
  rows === 'as printed' ? (e ?? a) : a;

/** Opens a row ψ_a for each guess a of M′, and runs every row a little further at each stage. */
export function* construction({ text, machine }: OnText, plan: NumberingPlan, target?: number) {
  const { opponent, steps } = plan;
  const rows: KeptRow[] = [];
  /** Every row asked for, whether or not there was room for it. */
  const asked = new Set<string>();
  let listed = 0;

  /** Opens a row, unless it is open already or there is no room. There is always room for a guess that recurs. */
  function* open(a: number, e: number | undefined, isRecurring = () => false) {
    const along = alongOf(plan, a, e);
    const isBack = asked.has(`${a} ${along}`);
    asked.add(`${a} ${along}`);
    if (rows.some((row) => row.a === a && row.along === along)) return;
    if (rows.length < FREE_ROWS || (isBack && (rows.length < MOST_ROWS || isRecurring()))) {
      const index = machine.claim(kept(opponent, a, along));
      rows.push({ a, along, index, values: machine.empty, steps: 0 });
    }
    yield aside('request', { leftOut: asked.size - rows.length });
  }

  const state = opponent.start(machine);
  const padding = new PadFilter(machine);
  /** For each guess of M′ on the text, the stages at which it was made. */
  const stagesOf = new Map<number, number[]>();
  const sides = plan.shelf
    .slice(0, SIDE_TEXTS)
    .map((_, e) => ({ e, x: 0, state: padFiltered(opponent).start(machine) }));

  for (let n = 0; ; n++) {
    const datum = yield* text.next();
    const guess = yield* state.next(datum);
    const a = padding.pass(guess).index;
    yield conjecture(guess, OPPONENT);
    yield conjecture(a);
    if (!stagesOf.has(a)) stagesOf.set(a, []);
    stagesOf.get(a)!.push(n);
    yield* open(a, target, () => recurs(n + 1, among(stagesOf.get(a)!)));
    yield step('guess', { n, datum, a });

    for (const side of sides) {
      const value = yield* machine.phi(side.e, side.x, steps * (n + 1));
      if (typeof value !== 'number') continue;
      side.x++;
      yield* open(yield* side.state.next(value), side.e);
    }

    for (const row of rows) {
      row.steps += steps;
      const { size: length } = yield* machine.W(row.index, row.steps);
      if (length === row.values.length) continue;
      while (row.values.length < length)
        row.values = row.values.append(Number(yield* machine.phi(row.index, row.values.length)));
      const isNew = row.place === undefined;
      row.place ??= listed++;
      yield aside('row', { ...row });
      yield isNew ? step('list', { a: row.a, length, place: row.place }) : step('grow', { a: row.a, length });
    }
  }
}
