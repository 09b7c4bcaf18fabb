// What a learner is asked to do: a criterion of success, perhaps with bounds and restrictions, as people type it.
import type { Parameter } from '../../../kit/entry';
import { InputError } from '../../../kit/parsing';
import {
  atMostChanges,
  BC_STAR,
  bcWithin,
  EX_STAR,
  exWithChanges,
  exWithErrors,
} from '../../../kit/verdicts';
import type { Criterion } from '../../../kit/verdicts';
import { plural } from '../../../kit/words';
import { demandsIn, type Demands, type Success } from './aim-notation';
import { CRITERIA, RESTRICTIONS, type CriterionName, type RestrictionName } from './criteria';
import type { Reading } from './target-class';

export interface Aim extends Demands {
  /** It reads back as the same aim. */
  name: string;
  success: Success;
  /** What the name speaks of. */
  named: Criterion[];
  /** All that is asked on the class: those, and the success that a restriction takes for granted. */
  asked: Criterion[];
  /** The criteria of the thesis that a learner with this aim meets as it is. */
  meets: CriterionName[];
}

const isOfThesis = (name: string): name is CriterionName => name in CRITERIA;

const restrictionNamed = (name: CriterionName | RestrictionName) =>
  isOfThesis(name) ? CRITERIA[name] : RESTRICTIONS[name];

function successOf(success: Success, errors: number): Criterion {
  if (errors === 0) return CRITERIA[success];
  if (success === 'Ex') return errors === Infinity ? EX_STAR : exWithErrors(errors);
  return errors === Infinity ? BC_STAR : bcWithin(errors);
}

/** Throws `InputError`. */
export function aimOf(typed: string): Aim {
  const demands = demandsIn(typed);
  const { restrictions, errors, changes } = demands;
  const isPartial = changes === undefined && errors === 0 && restrictions.every(isOfThesis);
  const usual = isPartial && restrictions.length > 0 ? 'partial' : 'Ex';
  const success = demands.success ?? usual;
  if (errors > 0 && success !== 'Ex' && success !== 'BC')
    throw new InputError(`Anomalies go with Ex or BC, and not with ${success}.`, 0, typed.length);
  if (success !== 'partial' && restrictions.includes('conservative'))
    throw new InputError(
      '“Conservative” is the thesis’s demand on partial learners. For a learner that keeps a guess while it fits the data, say “Angluin-conservative”.',
      0,
      typed.length,
    );
  if (success !== 'partial' && restrictions.includes('confident'))
    throw new InputError('“Confident” is judged only for partial learners. Say it alone.', 0, typed.length);

  const isBoundedEx = success === 'Ex' && errors === 0 && changes !== undefined;
  const goal = isBoundedEx ? exWithChanges(changes) : successOf(success, errors);
  const bound = changes === undefined || isBoundedEx ? [] : [atMostChanges(changes)];
  const demanded = restrictions.map(restrictionNamed);
  const isTacit = restrictions.length > 0 && goal === CRITERIA[usual];
  const named = [...demanded, ...(isTacit ? [] : [goal]), ...bound];
  const words = [
    restrictions.join(', '),
    isTacit ? '' : goal.name,
    ...bound.map(({ name }) => `with ${name}`),
  ];
  return {
    ...demands,
    success,
    name: words.filter(Boolean).join(' '),
    named,
    asked: isTacit ? [...named, goal] : named,
    meets: [...restrictions.filter(isOfThesis), ...(errors === 0 ? [success] : [])],
  };
}

/** The thesis's criteria that make sense for each kind of target. */
export const AIMS: Record<Reading, CriterionName[]> = {
  set: ['Ex', 'Vac', 'BC', 'partial', 'confident', 'conservative', 'consistent'],
  function: [
    'Ex',
    'Vac',
    'BC',
    'partial',
    'confident',
    'consistent',
    'class consistent',
    'essentially consistent',
  ],
};

const ALL_RESTRICTIONS = Object.keys(RESTRICTIONS) as RestrictionName[];

/** A function's values come in order, so equal contents are equal data, and every learner is set-driven. */
const restrictionsFor = (reading: Reading) =>
  ALL_RESTRICTIONS.filter((name) => reading === 'set' || name !== 'set-driven');

/** The textbooks' criteria that are watched whatever the aim. */
export const textbookCriteria = (reading: Reading): Criterion[] => [
  exWithChanges(0),
  exWithErrors(1),
  EX_STAR,
  ...restrictionsFor(reading).map(restrictionNamed),
];

/** The aim, if it makes sense for that kind of target. Throws `InputError`. */
export function aimFor(reading: Reading, typed: string): Aim {
  const aim = aimOf(typed);
  const allowed: string[] = [...AIMS[reading], ...restrictionsFor(reading)];
  const odd = aim.restrictions.find((name) => !allowed.includes(name));
  if (odd === undefined) return aim;
  const hints: Record<string, string> = {
    'set-driven': ' A function’s values come in order, so every learner is set-driven.',
    conservative: ' The textbooks’ sense is “Angluin-conservative”.',
  };
  const noun = reading === 'set' ? 'languages' : 'functions';
  throw new InputError(`“${odd}” is no aim for ${noun}.${hints[odd] ?? ''}`, 0, typed.length);
}

function glossOf({ success, restrictions, errors, changes }: Aim): string {
  const anomalies =
    errors === Infinity ? 'finitely many anomalies' : `at most ${plural(errors, 'anomaly', 'anomalies')}`;
  return [
    `${success} learning`,
    ...(errors > 0 ? [anomalies] : []),
    ...(changes === undefined ? [] : [atMostChanges(changes).name]),
    ...restrictions.map((name) => (name === 'conservative' ? 'conservative in the thesis’s sense' : name)),
  ].join('; ');
}

/** Its value is the aim's name. */
export const aimParameter = (reading: Reading): Parameter<string> => ({
  label: 'Aim',
  help: 'What a search tries to break. Choose one, or type your own, as in `at most 3 mind changes`, `BC with 2 anomalies` or `monotonic, decisive BC`. Alone, a restriction of the thesis asks for [[partial]] learning too, and one of the textbooks for [[Ex]].',
  editor: 'line',
  options: [
    ...AIMS[reading],
    'Fin',
    'Ex with at most 2 mind changes',
    'Ex with 1 anomaly',
    'Ex*',
    ...restrictionsFor(reading),
  ].map((name) => ({ name })),
  parse: (typed) => aimFor(reading, typed).name,
  gloss: (name) => glossOf(aimOf(name)),
});
