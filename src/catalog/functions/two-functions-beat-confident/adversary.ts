import { aside, END_OF_STAGE, listNumbered, step, upTo } from '../../../kit/mathematics';
import type { Examiner, InDuel, OwnIndex, Sequence, Work } from '../../../kit/mathematics';

export const TRIES_PER_STAGE = 16;

/** One of the two functions, with its search for a way back to the guess. */
class Twin {
  /** How many extensions the present search has tried. */
  tried = 0;
  found: Sequence | undefined;

  constructor(
    readonly own: OwnIndex,
    public values: Sequence,
  ) {
    this.write(values);
  }

  /** Tries one stage’s extensions, unless one is found. */
  *search(opponent: Examiner, guess: number): Work {
    for (let left = TRIES_PER_STAGE; left > 0 && !this.found; left--) {
      const candidate = this.values.concat(listNumbered(this.tried));
      this.tried++;
      if ((yield* opponent.ask(candidate)) === guess) this.found = candidate;
    }
  }

  /** Takes the extension found, and pads it with ones to that length. It starts at `from`, and the guess is back at `back`. */
  advance(length: number) {
    const from = this.values.length;
    const found = this.found!;
    this.write(found.concat(upTo(length - found.length).map(() => 1)));
    this.tried = 0;
    this.found = undefined;
    return { values: this.values, from, back: found.length - 1 };
  }

  private write(values: Sequence): void {
    for (let x = this.own.size; x < values.length; x++) this.own.write(x, values.at(x));
    this.values = values;
  }
}

const ABOUT = 'Starts with τ and one more bit, and keeps taking the first extension on which M says M(τ).';

/** Runs the construction for all the strings τ side by side. The k-th has the k-th pair of twins. */
export function* adversary({ machine, opponent, ownIndex }: InDuel, starts: number[][]) {
  const pairs = [];
  for (const [k, start] of starts.entries()) {
    const tau = machine.empty.concat(start);
    const guess = yield* opponent.ask(tau);
    const twins = ['f', 'g'].map((name, bit) => {
      const own = ownIndex(`${name} from ${start.join(' ')}`, { reading: 'function', about: ABOUT });
      return new Twin(own, tau.append(bit));
    });
    pairs.push({ k, tau, guess, twins, returns: 0 });
    yield step('split', { k, tau, guess, indices: twins.map(({ own }) => own.index) });
  }

  for (;;) {
    yield END_OF_STAGE;
    for (const pair of pairs) {
      const { k, tau, guess, twins } = pair;
      for (const twin of twins) yield* twin.search(opponent, guess);
      const open = twins.find(({ found }) => !found);
      if (open) {
        yield aside('open', { k, guess, twins });
        yield step('search', { tau, bit: twins.indexOf(open), tried: open.tried });
        continue;
      }

      const length = Math.max(...twins.map(({ found }) => found!.length));
      pair.returns++;
      for (const [bit, twin] of twins.entries())
        yield aside('grown', { k, bit, guess, ...twin.advance(length) });
      yield step('extend', { k, tau, guess, returns: pair.returns, length });
    }
  }
}
