// The class and the target of the workbench, as they are typed.
import { picked, target, textSource, unknownOption, type Parameter, type TextPlan } from '../../../kit/entry';
import { attempt, machineWithShelf, upTo, type Nat, type Term } from '../../../kit/mathematics';
import { GLOSS_STEPS, glossOfTerm, InputError, parseProgram, within } from '../../../kit/parsing';
import { exactTarget, type TextSource } from '../../../kit/verdicts';
import { numeral } from '../../../kit/words';
import { BUILT_IN } from './classes';
import { EXAMPLE_CLASSES } from './example-classes';
import { ownClass } from './own-class';
import type { Reading, TargetClass } from './target-class';

let latest: { reading: Reading; source: string; parsed: TargetClass } | undefined;

/** From the value of `classParameter`. A search reads one program for each of its runs, so the last is kept. */
export function classOf(reading: Reading, source: string): TargetClass {
  if (Object.hasOwn(BUILT_IN[reading], source)) return BUILT_IN[reading][source];
  if (latest?.source !== source || latest.reading !== reading)
    latest = { reading, source, parsed: ownClass(reading, source) };
  return latest.parsed;
}

const MEANINGS = { set: 'whether x is in the i-th set', function: 'the value of the i-th function at x' };

/** Its value is the name of a built-in class, or a program. */
export function classParameter(reading: Reading): Parameter<string> {
  const options = [
    ...Object.entries(BUILT_IN[reading]).map(([name, { about }]) => ({ name, about, source: undefined })),
    ...EXAMPLE_CLASSES[reading],
  ];
  return {
    label: 'Class',
    help: `What the learner is meant to learn. Choose one, or write \`main(i, x)\` to give ${MEANINGS[reading]}. Your learner names that member by \`member(i)\`, and \`name(i)\` can say how it reads.`,
    editor: 'code',
    options,
    parse(typed) {
      const option = picked(options, typed);
      if (!option && !/\bdef\b|[(:=]/.test(typed)) unknownOption(options, typed, '; or write main(i, x)');
      const source = option?.source ?? option?.name ?? typed;
      classOf(reading, source);
      return source;
    },
    gloss(source) {
      const { family } = classOf(reading, source);
      if (!family) return source;
      const line = (term: Term, i: number) =>
        `member(${i}), ${term.name(String)}: ${glossOfTerm(term, reading)}`;
      return upTo(5).map(family.member).map(line).join('\n');
    },
  };
}

/** A target of the workbench: a program, or a member of the class, which is known only once both are read. */
export type BenchTarget = Term | { member: Nat };

const MEMBER = /^(\s*member\s*)(\d+|\([^]*\))\s*$/i;

export function targetParameter(reading: Reading): Parameter<BenchTarget> {
  const plain = target(reading, 'With a class of your own, `member(7)` is its member 7.');
  return {
    ...plain,
    parse(source) {
      const [, head, formula] = MEMBER.exec(source) ?? [];
      if (!formula) return plain.parse(source);
      const term = within(head.length, () => parseProgram(formula, 'function'));
      const member = attempt(machineWithShelf([term]).phi(0, 0), GLOSS_STEPS);
      if (member !== undefined && !/\b[a-z]\b/i.test(formula)) return { member };
      throw new InputError(
        'Give the member’s number, as in member(7) or member(pair(1, 4)).',
        head.length,
        source.length,
      );
    },
    gloss: (value) =>
      'member' in value ? `member ${numeral(value.member)} of the class` : plain.gloss!(value),
  };
}

export interface BenchValues {
  class: string;
  target: BenchTarget;
  text: TextPlan;
}

export function clashOf(reading: Reading, values: BenchValues) {
  if (!('member' in values.target) || values.text.kind !== 'generated') return undefined;
  if (classOf(reading, values.class).family) return undefined;
  const message = `The class “${values.class}” does not number its members. Type the target itself.`;
  return { key: 'target' as const, message };
}

/** The text, and whether it is for a member of the class. That is undefined where it cannot be read off. */
export function trialOf(reading: Reading, values: BenchValues): { source: TextSource; inClass?: boolean } {
  const { family, has } = classOf(reading, values.class);
  const chosen = values.target;
  const isGenerated = values.text.kind === 'generated';
  const term = 'member' in chosen ? family?.member(chosen.member) : chosen;
  const source = textSource(reading, values.text, term!);
  return { source, inClass: ('member' in chosen && isGenerated) || has(exactTarget(source)) };
}
