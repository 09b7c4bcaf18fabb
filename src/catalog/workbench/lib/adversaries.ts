// What the catalog says against an aim on a class: the duels that any such learner loses, and the facts of the map.
import type { Entry } from '../../../kit/entry';
import { Deduction, spelled, type Fact } from '../../../kit/exercises';
import { factsOf } from '../../facts';
import { mapOf } from '../../topics';
import { aimOf } from './aims';
import type { CriterionName } from './criteria';
import { obstacleTo } from './obstacles';
import type { Reading } from './target-class';
import witnessFamily from '../../approximation/cofinite-no-countable-witness-family/entry';
import notApprox from '../../approximation/cofinite-not-approx/entry';
import anomalies from '../../approximation/cofinite-not-bounded-anomalies/entry';
import segments from '../../approximation/initial-segments-not-weak-approx/entry';
import hole from '../../classics/anomaly-hierarchy/entry';
import vacillation from '../../classics/vacillation-beats-ex/entry';
import goldNotBC from '../../foundations/gold-not-bc/entry';
import notEx from '../../functions/bc-and-confident-not-ex/entry';
import tree from '../../functions/bc-not-confident-tree/entry';
import bcToConsistent from '../../functions/bc-to-essentially-consistent/entry';
import binaryRec from '../../functions/binary-rec-not-essentially-consistent/entry';
import notConsistent from '../../functions/class-consistent-not-consistent/entry';
import leastValue from '../../functions/confident-ex-not-class-consistent/entry';
import confidentNotBC from '../../functions/confident-not-bc/entry';
import trunks from '../../functions/confident-not-essentially-consistent/entry';
import essentiallyNotBC from '../../functions/essentially-consistent-not-bc/entry';
import oneException from '../../functions/essentially-not-class-consistent/entry';
import downhill from '../../functions/iterative-ex-not-class-consistent/entry';
import iterativeNotBC from '../../functions/iterative-not-bc/entry';
import neither from '../../functions/neither-consistent-nor-confident/entry';
import twoBeatConfident from '../../functions/two-functions-beat-confident/entry';
import twoBeatConsistent from '../../functions/two-functions-beat-consistent/entry';
import staircase from '../../languages/bc-not-confident/entry';
import cofinite from '../../languages/cofinite-not-confident/entry';
import exJump from '../../languages/ex-jump-not-conservative/entry';
import intervals from '../../languages/ex-not-conservative/entry';
import goldNotConservative from '../../languages/gold-not-conservative/entry';
import nested from '../../languages/indexed-bc-not-confident/entry';
import graphs from '../../languages/rec-graphs-conservative/entry';

/** The aims under their names on the map. */
const ON_THE_MAP: Partial<Record<CriterionName, string>> = {
  Ex: 'Ex',
  Vac: 'Vac',
  BC: 'BC',
  partial: 'Part',
  confident: 'ConfPart',
  conservative: 'ConsvPart',
  consistent: 'ConsPart',
  'class consistent': 'ClassConsPart',
  'essentially consistent': 'EssConsPart',
};

const CONVERGENT: CriterionName[] = ['Ex', 'Vac', 'BC'];

/** For a criterion that a duel defeats, the aims whose learners meet it as they are, with no transformation. */
const IMPLIED_BY = {
  Ex: ['Ex'],
  BC: CONVERGENT,
  ConfPart: ['confident'],
  ConsvPart: ['conservative'],
  ConsPart: ['consistent'],
  ClassConsPart: ['consistent', 'class consistent'],
  EssConsPart: ['Ex', 'consistent', 'class consistent', 'essentially consistent'],
} satisfies Record<string, CriterionName[]>;

export interface Adversary {
  id: string;
  entry: Entry;
  /** No learner meets this on the duel's class. A duel against approximation defeats BC too. */
  defeats: keyof typeof IMPLIED_BY;
  /** The classes of the workbench that contain the duel's. */
  within: string[];
  /** What makes the entry play against `opponent`. */
  values?: Record<string, string>;
}

const RE = ['all r.e. sets'];
const GOLD = ['finite sets and N', ...RE];
const COFINITE = ['cofinite sets', ...RE];
const REC = ['all recursive functions'];
const BINARY = ['all 0/1-valued recursive functions', ...REC];
const DUELLING = { half: 'adversary' };

type Row = [
  id: string,
  entry: Entry,
  defeats: Adversary['defeats'],
  within: string[],
  values?: Adversary['values'],
];

/** The plainest first. */
const ROWS: Record<Reading, Row[]> = {
  set: [
    ['gold-not-bc', goldNotBC, 'BC', GOLD],
    ['initial-segments-not-weak-approx', segments, 'BC', GOLD],
    ['gold-not-conservative', goldNotConservative, 'ConsvPart', GOLD],
    ['cofinite-not-confident', cofinite, 'ConfPart', COFINITE],
    ['cofinite-not-bounded-anomalies', anomalies, 'BC', COFINITE],
    ['cofinite-not-approx', notApprox, 'BC', COFINITE],
    ['cofinite-no-countable-witness-family', witnessFamily, 'BC', COFINITE],
    ['bc-not-confident', staircase, 'ConfPart', RE],
    ['indexed-bc-not-confident', nested, 'ConfPart', RE],
    ['rec-graphs-conservative', graphs, 'BC', RE, { part: 'not BC' }],
    ['rec-graphs-conservative', graphs, 'ConfPart', RE, { part: 'not confident' }],
    ['ex-not-conservative', intervals, 'ConsvPart', RE],
    ['ex-jump-not-conservative', exJump, 'ConsvPart', RE, { origin: 'built' }],
    ['vacillation-beats-ex', vacillation, 'Ex', RE, DUELLING],
  ],
  function: [
    ['confident-not-bc', confidentNotBC, 'BC', REC],
    ['binary-rec-not-essentially-consistent', binaryRec, 'EssConsPart', BINARY],
    ['bc-not-confident-tree', tree, 'ConfPart', BINARY, { budget: 'rank' }],
    ['two-functions-beat-confident', twoBeatConfident, 'ConfPart', REC],
    ['two-functions-beat-consistent', twoBeatConsistent, 'ConsPart', REC],
    ['class-consistent-not-consistent', notConsistent, 'ConsPart', REC, DUELLING],
    ['confident-ex-not-class-consistent', leastValue, 'ClassConsPart', REC, DUELLING],
    ['iterative-ex-not-class-consistent', downhill, 'ClassConsPart', REC, DUELLING],
    ['essentially-not-class-consistent', oneException, 'ClassConsPart', REC, DUELLING],
    ['neither-consistent-nor-confident', neither, 'ClassConsPart', REC, { part: 'consistency' }],
    ['confident-not-essentially-consistent', trunks, 'EssConsPart', REC],
    ['bc-and-confident-not-ex', notEx, 'Ex', REC, DUELLING],
    ['iterative-not-bc', iterativeNotBC, 'BC', REC, DUELLING],
    ['essentially-consistent-not-bc', essentiallyNotBC, 'BC', REC],
    ['anomaly-hierarchy', hole, 'Ex', REC, DUELLING],
  ],
};

export const adversariesOf = (reading: Reading): Adversary[] =>
  ROWS[reading].map(([id, entry, defeats, within, values]) => ({ id, entry, defeats, within, values }));

interface Wanted {
  aim: string;
  class: string;
}

const onClass = (reading: Reading, wanted: Wanted) =>
  adversariesOf(reading).filter(({ within }) => within.includes(wanted.class));

/** The duels that this very learner must lose. */
export const adversariesFor = (reading: Reading, wanted: Wanted): Adversary[] =>
  onClass(reading, wanted).filter(({ defeats }) =>
    IMPLIED_BY[defeats].some((name) => aimOf(wanted.aim).meets.includes(name)),
  );

/** Without loading the whole catalog. A test shows that the rest of the map adds nothing here. */
const FACTS = factsOf([{ id: 'bc-to-essentially-consistent', ...bcToConsistent }]);

/** Why no learner at all meets the aim on the class, if that follows. Plain text. */
export function impossibility(reading: Reading, wanted: Wanted, facts: Fact[] = FACTS): string | undefined {
  const [duel] = adversariesFor(reading, wanted);
  if (duel) return `See ${duel.entry.sources[0]}.`;
  const map = new Deduction(mapOf(reading === 'set' ? 'languages' : 'functions')!, facts);
  const aim = aimOf(wanted.aim);
  const names = aim.meets.map((name) => ON_THE_MAP[name]!);
  for (const name of names.filter((each) => map.criteria.includes(each)))
    for (const { defeats, entry } of onClass(reading, wanted)) {
      const steps = map
        .inclusion(name, defeats)
        ?.map((fact) => spelled(fact) + ('source' in fact ? ` (${fact.source})` : ''));
      if (steps) return `The class is not in ${defeats} (${entry.sources[0]}), and ${steps.join(', ')}.`;
    }
  return obstacleTo(reading, aim, wanted.class);
}
