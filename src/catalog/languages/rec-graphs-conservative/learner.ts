import {
  conjecture,
  finite,
  GrowingSet,
  OWN,
  pairNat,
  PAUSE,
  Scheduler,
  step,
  template,
  unpairNat,
} from '../../../kit/mathematics';
import type { Nat, OnText } from '../../../kit/mathematics';
import { hasLasted, quotasRaised, rowsCompared } from '../lib/friedberg/candidates';
import { Friedberg, type NumberingStage } from '../lib/friedberg/numbering';
import type { FriedbergRow } from '../lib/friedberg/rows';

/** The set of pairs ⟨x, φ_e(x)⟩. */
export const graphOf = template('graph of', (e: number) => ({
  name: (nameOf) => `graph of ${nameOf(e)}`,
  about: `The pairs ⟨x, y⟩ such that program ${e} gives y on x.`,
  reading: 'set',
  *compute(code, machine) {
    const [x, y] = unpairNat(code);
    return (yield* machine.phi(e, x)) === y ? 0 : undefined;
  },
  *enumerate(ledger, machine) {
    for (let steps = 4, read = 0; ; steps *= 2)
      for (const domain = yield* machine.W(e, steps); read < domain.size; read++)
        ledger.write(pairNat(domain.at(read), (yield* machine.phi(e, domain.at(read)))!));
  },
}));

/** Reads a graph, and measures below which argument each function of the numbering matches it. */
class GraphReader {
  readonly content = new GrowingSet();
  /** The first pair seen for each argument, and the first argument that has none. */
  private readonly pairs = new Map<Nat, number>();
  private gap = 0;
  /** For each program, below which argument its copy matches. A value never changes, so this only grows. */
  private readonly matched: number[] = [];

  constructor(private readonly numbering: Friedberg) {}

  /** A frozen row is finite, and so never the target: only followers are compared. */
  *read(s: number, datum: number) {
    const { content, pairs, matched } = this;
    if (datum !== PAUSE && content.add(datum)) {
      const [x] = unpairNat(datum);
      if (!pairs.has(x)) pairs.set(x, datum);
      while (pairs.has(this.gap)) this.gap++;
    }
    const stage = yield* this.numbering.stage(s);
    const candidates = stage.programs.flatMap(({ follower, size }, e) => {
      matched[e] ??= 0;
      while (pairs.has(matched[e]) && follower.has(pairs.get(matched[e])!, size)) matched[e]++;
      return hasLasted(follower, s) ? [{ row: follower, copied: size, length: matched[e] }] : [];
    });
    yield rowsCompared(stage, content, candidates);
    return { candidates, gap: this.gap };
  }
}

const output = (index: number, why: 'owed' | 'idle' | 'fits' | 'fallback') => step('output', { index, why });

/** Outputs the graph of ψ_i at least n times iff it is seen to match the data at every argument below n. */
export function* learner({ text, machine }: OnText) {
  const reader = new GraphReader(Friedberg.of(machine, 'graphs'));
  const quotas = new Scheduler(machine.claim(finite([])));
  for (let s = 0; ; s++) {
    const datum = yield* text.next();
    const { candidates, gap } = yield* reader.read(s, datum);
    yield quotasRaised(candidates.filter(({ row, length }) => quotas.raise(row.index, length)));
    yield step('read', { datum, gap });

    const { index, idle } = quotas.serve();
    yield conjecture(index, OWN, idle);
    yield output(index, idle ? 'idle' : 'owed');
  }
}

/** The rule as printed: the least i ≤ n whose ψ_i holds all data by stage n, or else the largest output so far. */
export function* printedLearner({ text, machine }: OnText) {
  const numbering = Friedberg.of(machine, 'graphs');
  const reader = new GraphReader(numbering);
  /** For each row, how many of the data it has been seen to hold. */
  const held: number[] = [];

  function holdsData(row: FriedbergRow, { programs }: NumberingStage): boolean {
    const program = row.source && programs[row.source.e];
    const copied = program?.follower === row ? program.size : undefined;
    const data = reader.content.members;
    held[row.i] ??= 0;
    while (held[row.i] < data.length && row.has(data[held[row.i]], copied)) held[row.i]++;
    return held[row.i] === data.length;
  }

  for (let n = 0, largest = machine.claim(finite([])); ; n++) {
    const datum = yield* text.next();
    const { gap } = yield* reader.read(n, datum);
    yield step('read', { datum, gap });

    const stage = yield* numbering.stage(n);
    const rows = numbering.rows.slice(0, Math.min(n + 1, stage.rows));
    yield rows.length;
    const least = rows.find((row) => holdsData(row, stage));
    largest = Math.max(largest, least?.index ?? 0);
    const index = least?.index ?? largest;
    yield conjecture(index);
    yield output(index, least ? 'fits' : 'fallback');
  }
}

/** Either version of the learner. */
export type GraphLearner = typeof learner | typeof printedLearner;
