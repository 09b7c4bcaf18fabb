// Targets whose first value names a program that describes them, but for some flaws.
import { program, target, textSource, type Parameter, type TextPlan } from '../../../kit/entry';
import { PeriodicSet, successor, template, type Term } from '../../../kit/mathematics';
import { glossOfSet, InputError, parseTimedSet } from '../../../kit/parsing';
import { waitFor, type TextSource } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { knownSet } from './membership';
import { selfDescribing } from './self-describing';

export interface Described {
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

/** The index of the description, which is also the target's first value. */
const descriptionIndex = ({ shelf }: Described): number => shelf.length + 2;

const headed = (values: Described): Term => ({
  ...selfDescribing(values.target, descriptionIndex(values)),
  name: () => 'the target',
  about: `Gives ${descriptionIndex(values)}, the index of its description, at 0. Elsewhere it follows the target that was written.`,
});

/** The user's shelf, then the domain, the target and the description. With `shift`, φₑ(x) describes f(x + 1). */
export function shelfWithDescription(values: Described, shift = 0): Term[] {
  const { shelf, domain, wrong } = values;
  return [...shelf, domain, headed(values), description(shelf.length, shelf.length + 1, shift, wrong)];
}

/** The places that the description gets wrong or leaves out, where they can be read off the set-up. */
export function flawedPlaces({
  text,
  domain,
  wrong = PeriodicSet.EMPTY,
}: Described): PeriodicSet | undefined {
  return text.kind === 'generated' ? knownSet(domain)?.minus(wrong).complement() : undefined;
}

export function flawsOf(values: Described): number | undefined {
  const flaws = flawedPlaces(values);
  return flaws && (flaws.isFinite ? flaws.exceptions.length : Infinity);
}

/** Whether the target is in a class that is given by the number of flaws. */
export function hasFlaws(values: Described, allowed: (flaws: number) => boolean): boolean | undefined {
  const flaws = flawsOf(values);
  return flaws === undefined ? undefined : allowed(flaws);
}

/** Where a guess that follows the description errs, however far beyond the data: its first two flaws, and its last. */
function telltales(flaws = PeriodicSet.EMPTY): number[] {
  const [first, second] = flaws.ascending();
  const beyond = flaws.exceptions.at(-1) ?? 0;
  return [first, second, flaws.leastFrom(beyond)].filter((y) => y !== undefined);
}

export const describedSource = (values: Described, shift = 0): TextSource =>
  textSource('function', values.text, {
    ...headed(values),
    landmarks: telltales(flawedPlaces(values)).map((y) => y + shift),
  });

/** What a learner that fills the holes from the data has to wait for. */
export function lastHoleWait(values: Described) {
  const holes = flawedPlaces(values);
  const last = holes?.isFinite ? holes.exceptions.at(-1) : undefined;
  return last === undefined
    ? undefined
    : waitFor(last, `Only guesses made after the hole at ${grouped(last)} can be right.`);
}
