import type { Examiner, Machine, Sequence, Work } from '../../../kit/mathematics';

/** Two binary strings with one guess that first differ at x. `sides[b]` has the bit b there. */
export interface StringPair {
  guess: number;
  x: number;
  sides: [Sequence, Sequence];
}

/** Asks M about the extensions of a string, shortest first, and notes the pairs among them. */
export class PairSearch {
  /** The strings so far. The first `asked` have been put to M. */
  private readonly strings: Sequence[];
  asked = 0;
  /** For each guess, the strings that lead to it, each with an extension on which M makes it. */
  private readonly leads = new Map<number, Map<Sequence, Sequence>>();

  constructor(
    private readonly learner: Examiner,
    readonly stem: Sequence,
  ) {
    this.strings = [stem.append(0), stem.append(1)];
  }

  /** One more string. For each guess and each point at which two strings with it part, one pair is found in the end. */
  *next(): Work<StringPair | undefined> {
    const string = this.strings[this.asked++];
    this.strings.push(string.append(0), string.append(1));
    const guess = yield* this.learner.ask(string);
    const leads = this.leads.get(guess) ?? this.leads.set(guess, new Map()).get(guess)!;
    for (let node = string; node !== this.stem && !leads.has(node); node = node.parent!) {
      leads.set(node, string);
      const other = leads.get(node.parent!.append(1 - node.last));
      if (other)
        return { guess, x: node.length - 1, sides: node.last === 0 ? [string, other] : [other, string] };
    }
    return undefined;
  }

  /** The first pair among that many more strings. */
  *any(strings: number): Work<StringPair | undefined> {
    for (let i = 0; i < strings; i++) {
      const pair = yield* this.next();
      if (pair) return pair;
    }
    return undefined;
  }
}

/** Looks for a pair whose guess gives a bit at x. Pairs that have not answered wait their turn in a queue. */
export class AnsweredSearch extends PairSearch {
  private readonly waiting: StringPair[] = [];

  /** A pair that a lower attempt has found, perhaps far beyond this search. It is tried first. */
  putFirst(pair: StringPair): void {
    this.waiting.unshift(pair);
  }

  *answered(
    machine: Machine,
    strings: number,
    steps: number,
  ): Work<(StringPair & { bit: number }) | undefined> {
    for (let i = 0; i < strings; i++)
      for (const pair of [this.waiting.shift(), yield* this.next()]) {
        if (!pair) continue;
        const bit = yield* machine.phi(pair.guess, pair.x, steps);
        if (bit === 0 || bit === 1) return { ...pair, bit };
        if (bit === undefined) this.waiting.push(pair);
      }
    return undefined;
  }
}

/** Claim 52: a path that always takes the child with the larger guess. */
export class LargerGuessPath {
  /** The first pair on the way: a child that was passed over, and a later string with its guess. */
  pair: StringPair | undefined;
  /** For each guess, the child with it that was passed over. */
  private readonly passed = new Map<number, Sequence>();

  constructor(
    private readonly learner: Examiner,
    private path: Sequence,
  ) {}

  *extend(): Work<{ path: Sequence; taken: number; barred: number }> {
    const { learner } = this;
    const children = [this.path.append(0), this.path.append(1)];
    const guesses = [yield* learner.ask(children[0]), yield* learner.ask(children[1])];
    const bit = Number(guesses[1] > guesses[0]);
    this.meet(guesses[1 - bit], children[1 - bit]);
    this.passed.set(guesses[1 - bit], children[1 - bit]);
    this.meet(guesses[bit], children[bit]);
    this.path = children[bit];
    return { path: this.path, taken: guesses[bit], barred: guesses[1 - bit] };
  }

  private meet(guess: number, string: Sequence): void {
    const other = this.passed.get(guess);
    if (!other) return;
    this.pair ??= { guess, x: other.length - 1, sides: other.last === 0 ? [other, string] : [string, other] };
  }
}
