// The target: a regular expression, a transition table, or a program.
import { picked, unknownOption, type Option, type Parameter } from '../../../kit/entry';
import { Fault, outcomeOf, type Term } from '../../../kit/mathematics';
import { compileProgram, exported, InputError, shown, Thread } from '../../../kit/parsing';
import type { Host, Value } from '../../../kit/parsing';
import { plural, shortened } from '../../../kit/words';
import { acceptor, firstWords } from '../lib/words/languages';
import { acceptedBy, automatonIn, languageOf, minimal } from './automata';
import { automatonOf, expressionName, MOST_STATES } from './expressions';
import { parseExpression } from './parse-expression';
import { isTable, parseTable } from './parse-table';

const EXAMPLES: Required<Option>[] = [
  { name: 'evenly many 1s', about: 'Two states.', source: '(0|10*1)*' },
  { name: 'ends in 01', about: 'Three states.', source: '(0|1)*01' },
  {
    name: 'multiples of three',
    about: 'In binary, where the empty word is zero. The state is the remainder so far.',
    source: '        0   1\n-> * r0  r0  r1\n     r1  r2  r0\n     r2  r1  r2',
  },
  { name: 'no 11', about: 'Two states, and an edge is missing.', source: '(0|10)*1?' },
  { name: 'third from the end is 1', about: 'Eight states.', source: '(0|1)*1(0|1)(0|1)' },
  {
    name: 'as many 0s as 1s',
    about: 'It is not regular.',
    source: 'def main(word):\n    return word.count("0") == word.count("1")',
  },
];

function writtenLanguage(source: string): Term {
  const program = compileProgram(source);
  exported(program, 'main(word)');
  return {
    key: `words of ${source}`,
    name: () => 'program',
    source,
    ...acceptor(function* (word, machine) {
      const call = new Thread(program, [], { machine } satisfies Host, true, 'main', [word]);
      const answer = yield* outcomeOf<Value | undefined>(call, () => `main("${word}")`);
      // Python takes 0 for no, and the program of a set of numbers takes it for yes.
      if (typeof (answer ?? false) !== 'boolean')
        throw new Fault(`main must return True or False, not ${shown(answer!)}`);
      return answer === true;
    }),
  };
}

function languageIn(source: string): Term {
  if (/^\s*def\s/m.test(source)) return writtenLanguage(source);
  if (!source.trim()) throw new InputError('Give a regular expression, a table or a program.');
  if (isTable(source)) return languageOf(minimal(parseTable(source)));
  if (/^[\p{L}\d\s]+$/u.test(source) && /[a-z]{2}/i.test(source.replace(/eps(ilon)?|lambda|or|[ab]/g, '')))
    unknownOption(EXAMPLES, source, '; or give a regular expression, a table or a program');
  const expression = parseExpression(source);
  const automaton = automatonOf(expression);
  if (!automaton)
    throw new InputError(`Building this automaton takes more than ${MOST_STATES} states.`, 0, source.length);
  return { ...languageOf(minimal(automaton)), name: () => expressionName(expression) };
}

export const regularTarget: Parameter<Term> = {
  label: 'Target',
  role: 'target',
  editor: 'code',
  help: 'A regular expression such as `(0|1)*01`, with `|`, `*`, `?`, `ε` and brackets. A `+` between two parts means “or”, and `^+` means “one or more”. Or a table with a row for each state and where 0 and 1 lead from it, as in `-> * a a b; b b a`: `->` marks the start, `*` accepts, and `-` is no edge. Or a program whose `main(word)` takes a string and returns True or False. It is used when the informant is generated.',
  options: EXAMPLES,
  parse(source) {
    const example = picked(EXAMPLES, source);
    return example ? { ...languageIn(example.source!), name: () => example.name } : languageIn(source);
  },
  gloss(term) {
    const automaton = automatonIn(term);
    if (!automaton) return 'a program, which is asked about each word';
    const [name, states] = [term.name(String), plural(automaton.accepting.length, 'state')];
    return `${name.startsWith(`${states}:`) ? '' : `${shortened(name, 80)}, with `}${states}: ${firstWords(acceptedBy(automaton), 6)}`;
  },
};
