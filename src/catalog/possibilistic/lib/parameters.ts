import { choice, count, type Option, type Parameter } from '../../../kit/entry';
import { glossOfList, InputError } from '../../../kit/parsing';
import { decimal, parseDegree, type Degree } from './degrees';
import { parseClause, parseTheory, type WrittenClause } from './parse-theory';
import type { Manner } from './teachers';
import { THEORIES } from './theories';

const NOTATION =
  'One Horn clause to a line, with its degree: `a & b -> c : 0.7`. A fact is `a : 1`, and a constraint `a & b -> false : 0.5`. A comment starts with `#`.';

/** The source of the option that is named, or else what was typed. */
export const sourceOf = (options: readonly Option[], typed: string): string =>
  options.find(({ name }) => isNamed(name, typed))?.source ?? typed;

/** Case and a hyphen for a space make no difference. */
export const isNamed = (name: string, typed: string): boolean =>
  name === typed.trim().toLowerCase().replaceAll('-', ' ');

const glossOfClause = ({ body, head = '⊥', degree }: WrittenClause): string =>
  (body.length > 0 ? `${body.join(' ∧ ')} → ${head}` : head) +
  (degree === undefined ? '' : ` : ${decimal(degree)}`);

export const theory = (help = '', label = 'Target theory'): Parameter<WrittenClause[]> => ({
  label,
  help: `${help} ${NOTATION}`.trim(),
  editor: 'file',
  options: THEORIES,
  parse(source) {
    const clauses = parseTheory(sourceOf(THEORIES, source));
    if (clauses.length === 0)
      throw new InputError('There is no clause here. Write one, such as a -> b : 0.7.');
    return clauses;
  },
  gloss: (clauses) => glossOfList(clauses, glossOfClause),
});

export const clause = (label: string, help: string): Parameter<WrittenClause> => ({
  label,
  help,
  editor: 'line',
  parse: parseClause,
  gloss: glossOfClause,
});

/** A decimal in (0, 1]. `objection` may say why it will not do. */
export const fraction = (
  label: string,
  help: string,
  objection?: (value: Degree) => string | false,
): Parameter<Degree> => ({
  label,
  help,
  editor: 'line',
  parse(source) {
    const value = parseDegree(source);
    const why = objection?.(value);
    if (why) throw new InputError(why, 0, source.length);
    return value;
  },
});

const TEACHERS: Record<Manner, string> = {
  'first failing': 'Returns the first clause of the target that the hypothesis lacks.',
  random: 'Returns a seeded choice among the clauses that the hypothesis lacks.',
  awkward: 'Pads the body with needless atoms, and lowers the degree to one with needless digits.',
};

export const YOU = { you: 'You answer each query that your earlier answers do not settle.' };

const TEACHER_HELP = 'Truthful teachers differ only in their choice of counterexample.';

export const teacher = choice('Teacher', TEACHER_HELP, TEACHERS);

export const teacherOrYou = choice('Teacher', TEACHER_HELP, { ...TEACHERS, ...YOU });

export const seed = count('Seed', 'For the choices that are left to chance.', 0, 1_000_000);

export const teacherSeed: Parameter<number> = {
  ...seed,
  when: { key: 'teacher', is: ['random', 'awkward'] },
};

/** A reply is judged when its question comes up, so that a slip can be followed by a second try. */
export const answers: Parameter<string[]> = {
  label: 'Your answers',
  help: 'One reply to a line. Delete lines from the end to take them back. A new theory starts them afresh.',
  editor: 'file',
  when: { key: 'teacher', is: ['you'] },
  repliesTo: ['theory', 'clause', 'digits'],
  parse: (source) => source.split(/\r\n?|\n/).map((line) => line.trim()),
};

export const width = count(
  'Longest body',
  'The classical learner asks about every body with at most this many atoms.',
  0,
  3,
);
