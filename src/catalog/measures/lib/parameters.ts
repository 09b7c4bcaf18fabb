import { asTarget, program, shelf, text, type Note, type Parameter } from '../../../kit/entry';
import { Computation, Driver, machineWithShelf, type Nat, type Term } from '../../../kit/mathematics';
import {
  GLOSS_STEPS,
  glossOfList,
  glossOfText,
  parseBits,
  parseShelfWith,
  refuseBlank,
  Scanner,
} from '../../../kit/parsing';
import type { TypedBits } from '../../../kit/parsing';
import { grouped, tex } from '../../../kit/words';
import { bitsName, placeOfString } from './bits';
import { AS_MASSES, type Measure } from './measure';
import { parseMeasure, URN } from './notation/parse-measure';
import { isSeeded, type Sample } from './sample';

export const CODE_NOTE: Note = {
  kind: 'ours',
  text: tex`Prefix-free complexity $K$ is not computable, so deficiencies use a computable [[code-length|code length]] $\hat K$. It can reject a measure and can never certify one. A seeded sample is itself computable: $K$ would in the end reject it for every coin that can land both ways.`,
};

const NOTATION =
  'A measure is `coin 2/3` (the chance of a 1), `markov 1/5, 4/5` (after a 0, after a 1), `interleaved 1(01)*`, `atom 01(0)*`, `tosses 1/2, 1 then coin 1/3`, `masses 0: 1/4, 1: 3/4 then fair` or `mix 1/2 fair + 1/2 coin 1/3`. Or define `chance(bits)` or `mass(bits)` in Python, returning `(a, b)` for a/b.';

const TARGETS = [
  { name: 'coin 2/3' },
  { name: 'markov 1/5, 4/5' },
  { name: 'interleaved (011)*' },
  { name: 'mix 1/2 coin 1/3 + 1/2 coin 2/3' },
  { name: 'urn', source: URN },
];

const STRINGS = [[0], [1], [0, 0], [0, 1], [1, 0], [1, 1]];

/** The masses of the shortest strings. */
function glossOfMeasure(measure: Term): string {
  const machine = machineWithShelf([measure]);
  const masses: string[] = [];
  for (const bits of STRINGS) {
    const call = new Computation(machine.phi(0, placeOfString(bits)));
    new Driver(call).complete(GLOSS_STEPS);
    if (call.result === undefined) {
      const why = call.fault ? 'undefined' : `no answer within ${grouped(GLOSS_STEPS)} steps`;
      return [...masses, `μ(${bitsName(bits)}): ${why}`].join(', ');
    }
    masses.push(`μ(${bitsName(bits)}) = ${AS_MASSES.spell.value(call.result as Nat)}`);
  }
  return `${masses.join(', ')}, …`;
}

/** The measure from which a seeded sample is drawn. Its key in an entry is `target`. */
export const targetMeasure: Parameter<Measure> = {
  label: 'Target',
  role: 'target',
  help: `A seeded sample is drawn from it. ${NOTATION}`,
  editor: 'code',
  options: TARGETS,
  parse: parseMeasure,
  gloss: glossOfMeasure,
};

export const measureShelf = (help: string): Parameter<Term[]> => ({
  ...shelf('function'),
  help: `${help} One measure to a line, perhaps as \`name = …\`, or \`name:\` above an indented program. ${NOTATION} Add \`up to 5\` or \`not after 11\` to make one partial, or \`slow 1500\` to cost steps.`,
  parse: (source) => parseShelfWith(source, parseMeasure),
  gloss: (measures) => glossOfList(measures, (measure, e) => `${e}: ${glossOfMeasure(measure)}`),
});

function parsePasted(source: string): TypedBits {
  refuseBlank(source);
  return parseBits(source);
}

/** Its key in an entry is `text`. */
export const sample: Parameter<Sample> = {
  label: 'Sample',
  role: 'text',
  help: '`seed 7` draws bits from the target with a seeded generator, so they only imitate [[random-real|randomness]]. Or paste bits, such as `0110 1001`, perhaps with a repeating tail `(01)*`.',
  editor: 'line',
  options: [{ name: 'seed 1' }, { name: 'seed 2' }, { name: '(01)*' }],
  parse(source) {
    const scanner = new Scanner(source);
    if (!scanner.take(/seed(?:ed)?/iy)) return parsePasted(source);
    const seed = scanner.number(2 ** 31 - 1) ?? scanner.expected('a seed, such as 7');
    return scanner.done ? { seed } : scanner.expected('nothing after the seed');
  },
  gloss: (value) =>
    isSeeded(value)
      ? `bits drawn from the target with seed ${value.seed}`
      : glossOfText({ kind: 'typed', ...value }),
  length: (value) => (isSeeded(value) || value.cycle.length > 0 ? undefined : value.opening.length),
};

/** The real Z, as a function with values 0 and 1. Its key in an entry is `target`. */
export const targetReal = (help: string): Parameter<Term> =>
  asTarget(
    program('Real Z', 'real', `${help} Its values must be 0 or 1.`, [
      { name: '(0)*' },
      { name: '(0, 1)*' },
      { name: '(1, 0)*' },
      { name: '(1)*' },
    ]),
  );

/** The bits of Z, where a learner reads the real itself. */
export const realInput = {
  target: targetReal('It is used when the text is canonical.'),
  text: text('real'),
};

/** Bits that are typed or pasted, where no measure is at hand to draw from. Its key in an entry is `text`. */
export const pastedBits = (help: string): Parameter<TypedBits> => ({
  label: 'Bits',
  help: `${help} Bits such as \`0110\`, perhaps with a repeating tail \`(01)*\`.`,
  editor: 'line',
  parse: parsePasted,
  gloss: sample.gloss,
  length: sample.length,
});
