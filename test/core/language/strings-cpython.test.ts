import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printed, python } from '../../support/cpython';
import { CHOSEN } from './string-programs';

const among = (words) => fc.constantFrom(...words.split(' '));
const perhaps = (words) => fc.oneof(fc.constant(''), among(words));
const seldom = (words) => fc.oneof({ arbitrary: fc.constant(''), weight: 4 }, among(words));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));
const textOf = (units, maxLength) =>
  fc.array(fc.constantFrom(...units), { maxLength }).map((all) => JSON.stringify(all.join('')));

const text = textOf([...'aaabbB  1-\n\t\'"\\ℕ😀ßé²\uffee'], 8);
const part = textOf([...'aab 😀'], 2);
const bound = among('None 0 1 2 3 5 9 -1 -2 -9');
const count = among('-1 0 1 2 5 6 9');
const number = among('0 7 -7 65 255 -1234 1234567 True 10**25 -2**70');

const OPERATIONS = fc.oneof(
  joined(text, '[', count, ']'),
  joined(text, '[', bound, ':', bound, ':', bound, ']'),
  joined(text, ' ', among('< <= == > + in'), ' ', text),
  joined(among('len( list( sorted( ascii( max( bool('), text, ')'),
  joined(
    text,
    '.',
    among('find rfind index rindex count startswith endswith'),
    '(',
    part,
    fc.oneof(fc.constant(''), joined(', ', bound), joined(', ', bound, ', ', bound)),
    ')',
  ),
  joined(text, '.', among('split rsplit'), '(', fc.oneof(part, among('None')), ', ', count, ')'),
  joined(text, '.replace(', part, ', ', part, ', ', count, ')'),
  joined(
    text,
    '.',
    among('strip lstrip rstrip partition rpartition removeprefix removesuffix join'),
    '(',
    part,
    ')',
  ),
  joined(text, '.', among('center ljust rjust'), '(', count, perhaps(',"*" ,"😀"'), ')'),
  joined(text, '.zfill(', count, ')'),
  joined(
    part,
    '.',
    among('isalnum isalpha isascii isdecimal isdigit islower isnumeric isspace isupper'),
    '()',
  ),
  joined(
    text,
    '.',
    among('capitalize lower upper swapcase title split splitlines strip islower isupper'),
    '()',
  ),
);

const spec = joined(
  perhaps('< > ^ = *< 0> 0= 😀^'),
  seldom('+ -'),
  seldom('#'),
  seldom('0'),
  perhaps('1 4 8 9 12'),
  seldom(', _'),
  seldom('.2'),
);

const FORMATS = fc.oneof(
  joined('format(', number, ', "', spec, perhaps('d b o x X n s'), '")'),
  joined('format(', text, ', "', spec, seldom('s d'), '")'),
  joined('f"{', number, seldom('= !r'), ':', spec, '}"'),
  joined(
    '"<%',
    perhaps('- + # 0 -0 #0 +0'),
    perhaps('2 9'),
    seldom('. .1 .5'),
    among('d i x X o s r a'),
    '>" % (',
    fc.oneof(number, part),
    ')',
  ),
  joined(
    textOf(['{', '}', '{}', '{}', '{0}', '{1}', '{{', '}}', '{:>3}', '{!r}', '{:{}}', 'a', 'a'], 3),
    '.format(4, 5, "b")',
  ),
  joined(
    'int(',
    textOf([' ', '-', '0', '0', '1', '1', '1', '7', '_', '0x', '0b', 'F', '٣'], 4),
    perhaps(',0 ,2 ,16 ,36'),
    ')',
  ),
  joined(
    'round(',
    among('5 15 25 -15 -25 149 150 250 -251 5*10**20'),
    ', ',
    among('None 1 0 -1 -2 -21 -99'),
    ')',
  ),
);

const sampled = (expression) =>
  fc.sample(joined('print(repr(', expression, '))'), { seed: 2012, numRuns: 1500 });

describe.skipIf(python([]).status !== 0)('beside CPython', () => {
  it.each([
    ['chosen programs', CHOSEN],
    ['operations on strings', sampled(OPERATIONS)],
    ['formats', sampled(FORMATS)],
  ])('%s print the same', (_, sources) => {
    const { stdout, stderr } = python(sources);
    expect(stderr).toBe('');
    const expected = JSON.parse(stdout);
    expect(expected.filter((output) => !/! \w+$/.test(output)).length).toBeGreaterThan(sources.length / 2);
    const outcomes = sources.map((source, i) => ({ source, ours: printed(source), theirs: expected[i] }));
    expect(outcomes.filter(({ ours, theirs }) => ours !== theirs).slice(0, 20)).toEqual([]);
  });
});
