// The set-up of a run on SD ∪ FS: the data come from the adversary, or from a target or text of the user's.
import { learnerParameter, shelf, text, textSource, type Values } from '../../../kit/entry';
import { naturals, PeriodicSequence, type Term } from '../../../kit/mathematics';
import { exactTarget, type TextSource } from '../../../kit/verdicts';
import { orBuilt } from '../lib/or-built';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../lib/shelf-target';
import { OPPONENTS } from './opponents';

export const parameters = {
  target: orBuilt(shelfTarget(), 'adversary', 'the function that is built against $N$'),
  text: text('function'),
  opponent: learnerParameter(
    'Learner N',
    'N',
    'It claims to learn the class behaviourally correctly.',
    OPPONENTS,
  ),
  shelf: shelf('function', 'The programs that small values of $f(0)$ name.'),
};

export type Scenario = Values<typeof parameters>;

export const shelfOf = ({ target, shelf }: Scenario): Term[] =>
  target ? shelfWithTarget({ target, shelf }) : shelf;

/** Undefined if the adversary makes the data. A typed text goes before it. */
export function sourceOf({ target, text, shelf }: Scenario): TextSource | undefined {
  if (target) return shelvedSource({ target, text, shelf });
  return text.kind === 'typed' ? textSource('function', text, naturals()) : undefined;
}

/** Which part of the class the data are known to come from. */
export function caseOf(
  values: Scenario,
): 'duel' | 'finite support' | 'self-describing' | 'outside' | 'unknown' {
  const source = sourceOf(values);
  if (!source) return 'duel';
  const exact = exactTarget(source);
  if (!(exact instanceof PeriodicSequence))
    return values.text.kind === 'generated' && values.target?.describesItself ? 'self-describing' : 'unknown';
  if (exact.cycle.every((value) => value === 0)) return 'finite support';
  const named = shelfOf(values)[exact.at(0)]?.exact?.(() => undefined);
  if (!(named instanceof PeriodicSequence)) return 'unknown';
  return named.equals(exact) ? 'self-describing' : 'outside';
}

export function isInClass(values: Scenario): boolean | undefined {
  const part = caseOf(values);
  return part === 'unknown' ? undefined : part !== 'outside';
}
