// Targets whose first value names a program that describes them, but for some flaws.
import { program, target, textSource, type Parameter, type TextPlan } from '../../../kit/entry';
import { PeriodicSet, successor, template, type Term } from '../../../kit/mathematics';
import { glossOfSet, InputError, parseTimedSet } from '../../../kit/parsing';
import { waitFor, type TextSource } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { knownSet } from './membership';
import { selfDescribing } from './self-describing';

interface Described {
  shelf: readonly Term[];
  target: Term;
  text: TextPlan;
  /** Where the description answers, and how soon. */
  domain: Term;
  /** Where it answers wrongly. */
  wrong?: PeriodicSet;
}

export const describedTarget = () =>
  target('function', 'Its value at $0$ is replaced by the index $e$ of its description.');

export const descriptionDomain = () =>
  program(
    'Domain of φₑ',
    'set',
    'Where the description answers. Add `pace 30` or `2 at 90` to slow it; a datum buys ten steps.',
    ['N - {5}, 2 at 60', 'N', 'N, pace 30', 'N - {3, 7}', 'evens'].map((name) => ({ name })),
  );

export function wrongPlaces(): Parameter<PeriodicSet> {
  const { parse, ...field } = program('Wrong values', 'set');
  return {
    ...field,
    help: 'Where the description answers one too high. A set such as `{}`, `{3}` or `evens`.',
    parse(source) {
      const set = knownSet(parse(source));
      if (set) return set;
      if (!/\bdef\b/.test(source)) return parseTimedSet(source).set;
      throw new InputError('Name the places outright, as in {3}, and not by a program.', 0, source.length);
    },
    gloss: glossOfSet,
  };
}

const description = template(
  'description',
  (domain: number, f: number, shift: number, wrong?: PeriodicSet) => ({
    name: () => 'e',
    about: `Waits for program ${domain} to halt on x, and then gives the target’s value at ${shift ? 'x + 1' : 'x'}.`,
    reading: 'function',
    *compute(x, machine) {
      yield* machine.phi(domain, x);
      const value = (yield* machine.phi(f, shift ? successor(x) : x))!;
      return wrong?.has(x) ? successor(value) : value;
    },
  }),
);

/** Where a guess that follows the description errs, however far beyond the data: its first two flaws, and its last. */
function telltales(flaws = PeriodicSet.EMPTY): number[] {
  const [first, second] = flaws.ascending();
  const beyond = flaws.exceptions.at(-1) ?? 0;
  return [first, second, flaws.leastFrom(beyond)].filter((y) => y !== undefined);
}

/** A target whose first value names its description φₑ. With `shift`, φₑ(x) describes f(x + 1). */
export class Description {
  /** The places that φₑ gets wrong or leaves out, where they can be read off the set-up. */
  readonly flaws: PeriodicSet | undefined;
  private readonly target: Term;

  constructor(
    private readonly values: Described,
    readonly shift = 0,
  ) {
    const { shelf, target, text, domain, wrong = PeriodicSet.EMPTY } = values;
    const e = shelf.length + 2;
    this.flaws = text.kind === 'generated' ? knownSet(domain)?.minus(wrong).complement() : undefined;
    this.target = {
      ...selfDescribing(target, e),
      name: () => 'the target',
      about: `Gives ${e}, the index of its description, at 0. Elsewhere it follows the target that was written.`,
    };
  }

  /** The user's shelf, then the domain, the target and φₑ. */
  shelf(): Term[] {
    const { shelf, domain, wrong } = this.values;
    return [...shelf, domain, this.target, description(shelf.length, shelf.length + 1, this.shift, wrong)];
  }

  source(): TextSource {
    const landmarks = telltales(this.flaws).map((y) => y + this.shift);
    return textSource('function', this.values.text, { ...this.target, landmarks });
  }

  get flawCount(): number | undefined {
    return this.flaws && (this.flaws.isFinite ? this.flaws.exceptions.length : Infinity);
  }

  /** Whether the target is in a class that is given by the number of flaws. */
  hasFlaws(allowed: (count: number) => boolean): boolean | undefined {
    return this.flaws && allowed(this.flawCount!);
  }

  /** What a learner that fills the holes from the data has to wait for. */
  lastHoleWait() {
    const last = this.flaws?.isFinite ? this.flaws.exceptions.at(-1) : undefined;
    return last === undefined
      ? undefined
      : waitFor(last, `Only guesses made after the hole at ${grouped(last)} can be right.`);
  }
}
