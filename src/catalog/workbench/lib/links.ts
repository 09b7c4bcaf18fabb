import { picked, type Parameter } from '../../../kit/entry';
import type { Learner } from '../../../kit/mathematics';
import { InputError } from '../../../kit/parsing';
import type { Criterion } from '../../../kit/verdicts';
import { essentiallyConsistent } from '../../functions/bc-to-essentially-consistent/learner';
import { withinOwnNumbering } from '../../functions/confident-one-one-numbering/learner';
import { madeIterative } from '../../functions/consistent-to-iterative/learner';
import { amalgamating } from '../../functions/vacillatory-equals-ex/learner';
import { fromConfidentBC } from '../../languages/confident-bc-to-confident/learner';
import { united } from '../../languages/confident-union/learner';
import { fromUpperBound } from '../../languages/upper-bound-suffices/learner';
import { toUpperBound } from '../../languages/vac-to-confident/learner';
import { aimFor } from './aims';
import { CRITERIA, type CriterionName } from './criteria';
import type { Reading } from './target-class';

/** What a learner promises: the weaker promises that follow, and the criteria that are watched. */
interface Promised {
  implies: string[];
  watched: CriterionName[];
}

export const PROMISES: Record<Reading, Record<string, Promised>> = {
  set: {
    Ex: { implies: ['Vac', 'BC'], watched: ['Ex'] },
    Vac: { implies: ['BC'], watched: ['Vac'] },
    BC: { implies: [], watched: ['BC'] },
    'confident BC': { implies: ['BC'], watched: ['BC'] },
    'upper bound': { implies: [], watched: ['confident'] },
    ConfPart: { implies: ['upper bound'], watched: ['confident', 'partial'] },
  },
  function: {
    Ex: { implies: ['Vac', 'BC'], watched: ['Ex'] },
    Vac: { implies: ['BC'], watched: ['Vac'] },
    BC: { implies: [], watched: ['BC'] },
    ConfPart: { implies: [], watched: ['confident', 'partial'] },
    ClassConsPart: { implies: ['EssConsPart'], watched: ['class consistent', 'partial'] },
    EssConsPart: { implies: [], watched: ['essentially consistent', 'partial'] },
  },
};

export interface Link {
  theorem: string;
  needs: string;
  gives: string;
  /** Whether it also takes the second learner. */
  joins?: boolean;
  apply(learner: Learner, second: Learner): Learner;
}

const LINKS: Record<Reading, Link[]> = {
  set: [
    { theorem: '17', needs: 'upper bound', gives: 'ConfPart', apply: (learner) => fromUpperBound(learner) },
    { theorem: '18', needs: 'Vac', gives: 'upper bound', apply: toUpperBound },
    {
      theorem: '19',
      needs: 'ConfPart',
      gives: 'ConfPart',
      joins: true,
      apply: (learner, second) => united(learner, second),
    },
    { theorem: '20', needs: 'confident BC', gives: 'ConfPart', apply: (learner) => fromConfidentBC(learner) },
  ],
  function: [
    { theorem: '41', needs: 'Vac', gives: 'Ex', apply: (learner) => amalgamating(learner) },
    { theorem: '42', needs: 'ConfPart', gives: 'ConfPart', apply: withinOwnNumbering },
    { theorem: '48', needs: 'BC', gives: 'EssConsPart', apply: (learner) => essentiallyConsistent(learner) },
    { theorem: '65', needs: 'ClassConsPart', gives: 'ClassConsPart', apply: madeIterative },
  ],
};

const LONGEST = 4;

export interface Chain {
  /** What the user says of the first learner. */
  promise: string;
  /** The criteria by which that is watched. */
  watched: Criterion[];
  links: Link[];
}

export const watchedFor = (reading: Reading, promised: string): Criterion[] =>
  PROMISES[reading][promised].watched.map((name) => CRITERIA[name]);

/** `strength` is the one of `PROMISES` on which a theorem can build. */
function promiseOf(reading: Reading, typed: string) {
  // A slug drops the star of Ex*, which promises less than Ex.
  const name = picked(
    Object.keys(PROMISES[reading]).map((each) => ({ name: each })),
    typed,
  )?.name;
  if (name) return { promise: name, strength: name, watched: watchedFor(reading, name) };
  try {
    const { name: promise, success, errors, asked } = aimFor(reading, typed);
    return errors === 0 && success !== 'partial'
      ? { promise, strength: success as string, watched: asked }
      : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function parseChain(reading: Reading, source: string): Chain {
  const [first, ...rest] = [
    ...source
      .replace(/->|=>|\bthen\b/gi, (arrow) => '→'.padEnd(arrow.length))
      .matchAll(/[^→|>,;\s][^→|>,;\n]*/g),
  ];
  const fail = (part: RegExpExecArray | undefined, message: string): never => {
    throw new InputError(message, part?.index ?? 0, part ? part.index + part[0].trimEnd().length : 0);
  };
  const names = Object.keys(PROMISES[reading]);
  const { promise, strength, watched } =
    promiseOf(reading, first?.[0] ?? '') ??
    fail(
      first,
      `Begin with what the first learner promises: ${names.join(', ')}; or an aim that includes Ex, Vac or BC, such as Fin.`,
    );
  if (rest.length === 0 || rest.length > LONGEST)
    fail(rest[LONGEST] ?? first, `Name from 1 to ${LONGEST} theorems after the promise.`);
  let have = strength;
  const links = rest.map((part) => {
    const number = /^(?:theorem|thm\.?)?\s*(\d+)\s*$/i.exec(part[0])?.[1];
    const link =
      LINKS[reading].find(({ theorem }) => theorem === number) ??
      fail(
        part,
        `The theorems that can be chained here are ${LINKS[reading].map(({ theorem }) => theorem).join(', ')}.`,
      );
    const fits = (promised: string, needs: string) =>
      promised === needs || PROMISES[reading][promised].implies.includes(needs);
    if (!fits(have, link.needs)) {
      const bridge = LINKS[reading].find(({ needs, gives }) => fits(have, needs) && fits(gives, link.needs));
      fail(
        part,
        `Theorem ${link.theorem} needs “${link.needs}”, and the learner before it promises only “${have}”.${bridge ? ` Put ${bridge.theorem} between them.` : ''}`,
      );
    }
    have = link.gives;
    return link;
  });
  return { promise, watched, links };
}

export const chainParameter = (reading: Reading, examples: string[]): Parameter<Chain> => ({
  label: 'Chain',
  help: `What the first learner promises, and then the theorems in order. ${LINKS[reading].map(({ theorem, needs, gives, joins }) => `${theorem} takes ${needs}${joins ? ' and the second learner' : ''} to ${gives}`).join('; ')}.`,
  editor: 'line',
  options: examples.map((name) => ({ name })),
  parse: (source) => parseChain(reading, source),
});
