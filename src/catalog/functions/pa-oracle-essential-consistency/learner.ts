import { aside, conjecture, END_OF_STAGE, PadFilter, step, upTo } from '../../../kit/mathematics';
import type { Machine, Nat, OnText, Sequence, Work } from '../../../kit/mathematics';
import type { DeclaredOracle } from './oracle';

/** The turns that one stage gives the search. */
const TURNS = 500;
/** The steps that each round adds to a program's allowance. */
const ROUND = 40;

export interface Triple {
  e: number;
  x: number;
  y: Nat;
}

/** Lists the triples (e, x, ψ_e(x)) of the shelf without repeats, and notes where they contradict the data. */
export class Triples {
  readonly list: Triple[] = [];
  private data: Sequence;
  private turn = 0;
  /** For each program, how many triples it has listed. */
  private readonly listed: number[];
  /** For each program, the place in the list of its first triple that contradicts the data. */
  private readonly clashes: number[];
  /** The places in the list of the triples that the data have not reached, by input. */
  private readonly early = new Map<number, number[]>();

  /** With `cut`, ψ_e is φ_e up to its first undefined input. Without, it is φ_e. */
  constructor(
    private readonly machine: Machine,
    private readonly cut: boolean,
  ) {
    this.data = machine.empty;
    this.listed = upTo(machine.shelfSize).map(() => 0);
    this.clashes = this.listed.map(() => Infinity);
  }

  read(data: Sequence): void {
    this.data = data;
    for (const t of this.early.get(data.length - 1) ?? []) this.compare(t);
    this.early.delete(data.length - 1);
  }

  /** Whether no triple of program e_s, up to the s-th, contradicts the data. */
  survives(s: number): boolean {
    return this.clashes[this.list[s].e] > s;
  }

  /** Gives the next program in turn a chance to list its next triple. */
  *poll(): Work {
    const { machine, listed } = this;
    const e = this.turn % listed.length;
    this.turn++;
    const steps = ROUND * Math.ceil(this.turn / listed.length);
    const x = this.cut ? listed[e] : yield* machine.member(e, listed[e], steps);
    const y = x === undefined ? undefined : yield* machine.phi(e, x, steps);
    if (y === undefined) return;
    listed[e]++;
    this.compare(this.list.push({ e, x: Number(x), y }) - 1);
  }

  private compare(t: number): void {
    const { e, x, y } = this.list[t];
    if (x >= this.data.length) this.early.set(x, [...(this.early.get(x) ?? []), t]);
    else if (y !== this.data.at(x)) this.clashes[e] = Math.min(this.clashes[e], t);
  }
}

/** On f[n], takes the first surviving program from the n-th triple on as a bound, and asks the oracle below it. */
export function* learner({ text, machine }: OnText, oracle: DeclaredOracle, cut: boolean) {
  if (machine.shelfSize === 0)
    return 'There are no programs to list. Fill the shelf, or end the text in a repeating tail.';
  const triples = new Triples(machine, cut);
  const { list } = triples;
  const padding = new PadFilter(machine);

  for (let n = 0, data = machine.empty; ; n++) {
    data = data.append(yield* text.next());
    triples.read(data);
    let s = n;
    for (let turn = 1; s >= list.length || !triples.survives(s); turn++) {
      if (s >= list.length) yield* triples.poll();
      else {
        yield aside('passOver', list[s]);
        s++;
      }
      if (turn % TURNS > 0) continue;
      yield step('list', { n, s });
      yield END_OF_STAGE;
    }
    const bound = list[s].e;
    yield aside('survivor', { list, n, s });
    yield step('search', { n, s, bound });

    yield* oracle.audit(list, s, n);
    const { d, fits } = yield* oracle.choose(data, bound);
    const { index } = padding.pass(d);
    yield conjecture(index);
    yield step('ask', { bound, d, fits: Number(fits), index });
  }
}
