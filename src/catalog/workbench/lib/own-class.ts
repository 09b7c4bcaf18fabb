// A class that the user writes as `main(i, x)`: how it is checked, and which of its members are worth a run.
import {
  Fault,
  machineWithShelf,
  pairNat,
  runFor,
  successor,
  unpairNat,
  upTo,
} from '../../../kit/mathematics';
import type { Nat, Seeded, Work } from '../../../kit/mathematics';
import { GLOSS_STEPS, InputError, placeOfFault, PLACES_PER_DATUM, writtenFamily } from '../../../kit/parsing';
import type { Value, WrittenFamily } from '../../../kit/parsing';
import { grouped, numeral } from '../../../kit/words';
import type { Draw, Reading, TargetClass } from './target-class';

/** A member is looked at on this many places, or more where a learner's constants call for it. */
const WINDOW = 600;
const WINDOW_STEPS = 5_000_000;
/** Members below this are tried whatever they look like. */
const FIRST_MEMBERS = 8;
const [CHECKED_MEMBERS, CHECKED_PLACES] = [6, 12];

function refuse(source: string, { message, site }: Fault): never {
  const { from, to } = placeOfFault(source, { source, line: site?.line ?? 1 })!;
  throw new InputError(`${message.replace(/line \d+: /, '')}.`, from, to);
}

/** Refuses what goes wrong on the first few members and places. What is only slow there is let through. */
function check(family: WrittenFamily, source: string): void {
  const machine = machineWithShelf([], family);
  const tried = (work: Work<unknown>) => {
    const { fault, result } = runFor(work, GLOSS_STEPS);
    return fault ? refuse(source, fault) : result;
  };
  const answers = upTo(CHECKED_MEMBERS).flatMap((i) => {
    if (family.label) tried(family.label(i));
    return upTo(CHECKED_PLACES).map((x) => tried(family.answer(i, x, machine)) as Value);
  });
  if (answers.includes(0) && answers.includes(null) && !answers.some(Boolean))
    throw new InputError('Here main says whether x is a member, and 0 means that it is not. Return True.');
}

/** The place by which the values have begun to repeat and gone round twice, if they do so with room to spare. */
function repeatsBy(values: readonly unknown[]): number | undefined {
  for (let period = 1; 4 * period <= values.length; period++) {
    let start = values.length - period;
    while (start > 0 && values[start - 1] === values[start - 1 + period]) start--;
    if (start + 2 * period <= values.length / 2) return start + 2 * period;
  }
  return undefined;
}

/** The usual ways to code numbers in `i`, the shortest first: as it is or as a pair, as a pair of pairs, and as bits. */
const codingsOf = (far: number): Nat[][] => {
  const pairs = [pairNat(far, 1), pairNat(1, far)];
  return [
    [far, ...pairs],
    pairs.flatMap((inner) => [pairNat(inner, 1), pairNat(1, inner)]),
    [2n ** BigInt(far) + 1n],
  ];
};

export function ownClass(reading: Reading, source: string): TargetClass {
  const family = writtenFamily(source, reading);
  check(family, source);
  const machine = machineWithShelf([], family);
  const seen = new Map<Nat, unknown[]>();

  /** A member's first places. They only choose and size runs, and no verdict rests on them. */
  function placesOf(i: Nat, count: number): unknown[] {
    const values = seen.get(i) ?? seen.set(i, []).get(i)!;
    function* read(): Work {
      while (values.length < count) {
        const value = yield* family.answer(i, values.length, machine);
        values.push(reading === 'set' ? Boolean(value) : value);
      }
    }
    const { fault } = runFor(read(), WINDOW_STEPS);
    if (fault) throw fault;
    if (values.length < CHECKED_PLACES)
      throw new Fault(
        `The class’s main(${numeral(i)}, ${values.length}) has not answered in ${grouped(WINDOW_STEPS)} steps`,
      );
    return values.slice(0, count);
  }

  /** What sets it apart may lie beyond any run, as in {0, 2 ** i}. A learner could not be blamed for missing that. */
  function isHidden(i: Nat, count: number): boolean {
    const [own, [a, b]] = [placesOf(i, count), unpairNat(i)];
    const looksAlike = (j: Nat) =>
      [CHECKED_PLACES, count].every((end) => placesOf(j, end).every((value, x) => value === own[x]));
    return (
      i >= FIRST_MEMBERS &&
      [successor(i), pairNat(successor(a), b), pairNat(a, successor(b))].some(looksAlike)
    );
  }

  function draw(i: Nat, count = WINDOW): Draw & { reach: number } {
    const values = placesOf(i, count);
    const members = upTo(values.length).filter((x) => values[x]);
    const reach = repeatsBy(values) ?? (reading === 'set' ? (members[15] ?? count) : 16);
    const stages = members.filter((x) => x < reach).length + Math.ceil(reach / PLACES_PER_DATUM);
    return {
      target: `member(${i})`,
      name: family.member(i).name(String),
      extent: reading === 'set' ? stages : reach,
      least: members[0],
      rank: Number(i),
      reach,
    };
  }

  return {
    about: 'A class of your own.',
    family,
    numbered: draw,
    draw(size: number, random: Seeded) {
      const i = random.below(4 * size * size + 3);
      return draw(isHidden(i, WINDOW) ? i % FIRST_MEMBERS : i);
    },
    drawPast(far) {
      const count = Math.max(WINDOW, 12 * far);
      const found = [];
      for (const coding of codingsOf(far)) {
        found.push(...coding.filter((i) => !isHidden(i, count)).map((i) => draw(i, count)));
        if (found.some(({ reach }) => reach >= far)) break;
      }
      return found;
    },
    rung: (size) => codingsOf(size)[0].map((i) => draw(i)),
    has: () => undefined,
  };
}
