import { Fraction } from 'fraction.js';
import {
  bitsNumbered,
  Computation,
  Driver,
  Halting,
  machineWithShelf,
  upTo,
} from '../../../../kit/mathematics';
import type { Machine, Sequence, Work } from '../../../../kit/mathematics';
import {
  compileProgram,
  exported,
  InputError,
  isInteger,
  rowOf,
  shown,
  Thread,
} from '../../../../kit/parsing';
import type { Host, Program, Value } from '../../../../kit/parsing';
import { bitsName, regularStrings } from '../bits';
import { Odds } from '../mass';
import { measureTerm, NoMeasure, oddsOf, walkOfMasses, type Measure, type Walk } from '../measure';

/** A written measure is tried as it is read: on all strings of up to six bits, and along three long ones. */
const TRIED = [...upTo(127).map(bitsNumbered), ...upTo(58).flatMap((more) => regularStrings(7 + more))];
const STEPS = { each: 20_000, all: 300_000 };

function* probability(program: Program, routine: string, bits: number[], machine: Machine): Work<Fraction> {
  const thread = new Thread(program, [], { machine } satisfies Host, true, routine, [[...bits]]);
  const call = new Computation(thread);
  yield new Halting(call, Infinity);
  const answer = call.result as Value;
  const parts = rowOf(answer) ?? [answer, 1];
  const [a, b] = parts.map((part) => (isInteger(part) ? BigInt(part) : -1n));
  if (parts.length === 2 && a >= 0n && a <= b && b > 0n) return new Fraction(a, b);
  throw new NoMeasure(
    `${routine} of ${bitsName(bits)} is ${rowOf(answer)?.length === 2 ? `(${parts.map(shown).join(', ')})` : shown(answer)}, and must be a pair (a, b) with a/b between 0 and 1`,
  );
}

function walkOfChances(chanceOf: (bits: number[]) => Work<Fraction>, string: Sequence): Walk {
  return {
    *odds() {
      yield string.length;
      return new Odds(yield* chanceOf(string.items()));
    },
    after: (bit) => walkOfChances(chanceOf, string.append(bit)),
  };
}

/** Running long is no mistake, since a measure may be partial. */
function firstMistake(start: Walk): NoMeasure | undefined {
  let spent = 0;
  for (const bits of TRIED) {
    const question = new Computation(oddsOf(bits.reduce((walk, bit) => walk.after(bit), start)));
    const driver = new Driver(question);
    driver.complete(STEPS.each);
    if (question.fault instanceof NoMeasure) return question.fault;
    spent += driver.effort;
    if (spent > STEPS.all) break;
  }
  return undefined;
}

/** `chance(bits)` gives the chance of a 1 after those bits, or `mass(bits)` their mass. Each returns (a, b) for a/b. */
export function writtenMeasure(source: string): Measure {
  const program = compileProgram(source);
  const routine = program.exports.has('mass') ? 'mass' : 'chance';
  if (!program.exports.has(routine))
    throw new InputError('Define chance(bits) or mass(bits).', 0, source.indexOf('\n') + 1);
  const { from } = exported(program, `${routine}(bits)`);
  const walk = (machine: Machine) =>
    (routine === 'mass' ? walkOfMasses : walkOfChances)(
      (bits) => probability(program, routine, bits, machine),
      machine.empty,
    );
  const mistake = firstMistake(walk(machineWithShelf()));
  if (mistake) throw new InputError(`In this measure, ${mistake.message}.`, from, from + 4 + routine.length);
  return measureTerm(source, { name: () => 'written measure', source }, walk);
}
