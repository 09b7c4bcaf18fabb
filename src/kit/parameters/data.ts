// Data other than a text of numbers.
import { InputError } from '../../core/errors';
import { outcomeOf } from '../../core/machine/computation';
import type { Work } from '../../core/machine/computation';
import type { Machine, Term } from '../../core/machine/term';
import type { Nat } from '../../core/numbers';
import { RECIPES, target, text } from '../../core/run/parameters';
import type { Parameter } from '../../core/run/parameters';
import { parseSpelled } from '../../core/texts/parse-text';
import type { TextPlan } from '../../core/texts/parse-text';
import { NUMBERS, withLabels, WORDS } from '../../core/texts/spelling';
import type { Spelling } from '../../core/texts/spelling';

const spelledText = (spelling: Spelling, label: string, help: string): Parameter<TextPlan> => ({
  ...text('set'),
  label,
  help,
  options: RECIPES.map((name) => ({ name })),
  parse: (source) => parseSpelled(source, spelling),
});

/** A text of words over 0 and 1. A learner reads each as its number, which `wordNumbered` undoes. */
export const wordText = (): Parameter<TextPlan> =>
  spelledText(
    WORDS,
    'Text',
    'Type words over 0 and 1, with `ε` for the empty word, `#` for a pause and perhaps a repeating tail, as in `01, 0110, (1, #)*`; or say how to generate them from the target.',
  );

/** Labels every number or word as in or out. Its target must be exact or have `decides`. A learner reads each datum with `unlabelled`. */
export function informant(of: 'numbers' | 'words'): Parameter<TextPlan> {
  const example = of === 'words' ? 'ε+, 0-, 01+' : '0+, 1+, 2-';
  return spelledText(
    withLabels(of === 'words' ? WORDS : NUMBERS),
    'Informant',
    `Type ${of}, each with \`+\` for a member or \`-\` for a non-member, as in \`${example}\`; or say in which order the target labels them all.`,
  );
}

/** A program as a decision: it says no by returning None or False. An error in it is reported. */
export function deciding(term: Term): Term {
  if (term.exact || term.decides) return term;
  if (!term.compute)
    throw new InputError(
      'This lists its members, and never says no. Give a condition, or a program that answers on every number.',
    );
  function* decides(x: Nat, machine: Machine): Work<boolean> {
    const value = yield* outcomeOf(term.compute!(x, machine, 0), () => 'its program');
    return value !== undefined && value !== null && value !== false;
  }
  return {
    ...term,
    key: `decided by ${term.key}`,
    decides,
    enumerate: undefined,
    *compute(x, machine) {
      return (yield* decides(x, machine)) ? 0 : undefined;
    },
  };
}

/** The target of a generated informant. */
export function decidableTarget(): Parameter<Term> {
  const any = target('set', 'It must answer on every number, with None or False outside the set.');
  return { ...any, parse: (source) => deciding(any.parse(source)) };
}
