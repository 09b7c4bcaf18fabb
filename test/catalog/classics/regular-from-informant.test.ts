import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  acceptedBy,
  accepts,
  automatonIn,
  firstDifference,
} from '../../../src/catalog/classics/regular-from-informant/automata';
import { richSample } from '../../../src/catalog/classics/regular-from-informant/rich-sample';
import { regularTarget } from '../../../src/catalog/classics/regular-from-informant/target';
import { tikzOf } from '../../../src/charts/export/tikz';
import { sceneOf } from '../../../src/charts/scene';
import { wordNumbered } from '../../../src/core/texts/spelling';
import { findingsOf, forAll, outputsOf, runOf, stagesAt, stepsOf } from '../../support/runs';

const ID = 'regular-from-informant';
const WORDS = Array.from({ length: 255 }, (_, n) => wordNumbered(n));
const automatonOf = (typed) => automatonIn(regularTarget.parse(typed));
const guessesOf = (session) => outputsOf(session).map((e) => automatonIn(session.run.machine.peek(e)));
const typedOut = (sample) => sample.map(([word, isIn]) => `${word || 'ε'}${isIn ? '+' : '-'}`).join(', ');

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('0', '1', '01', '10', 'ε'),
    fc
      .tuple(tie('expression'), fc.constantFrom('', '|'), tie('expression'))
      .map((parts) => `(${parts.join('')})`),
    fc.tuple(tie('expression'), fc.constantFrom('*', '?', '⁺')).map(([part, sign]) => `(${part})${sign}`),
  ),
}));

/** RPNI afresh, on a copy for each merge, with nothing to undo. */
function literally(sample) {
  const walk = (root, word) => [...word].reduce((state, letter) => state?.[letter], root);
  let root = {};
  for (const [word] of sample.filter(([, isIn]) => isIn))
    [...word].reduce((state, letter) => (state[letter] ??= {}), root).accepts = true;
  function fold(kept, gone) {
    kept.accepts ||= gone.accepts;
    for (const letter of '01')
      if (gone[letter] && kept[letter]) fold(kept[letter], gone[letter]);
      else kept[letter] ??= gone[letter];
  }
  function merged(blue, red) {
    const copy = structuredClone(root);
    const [gone, kept] = [walk(copy, blue), walk(copy, red)];
    walk(copy, blue.slice(0, -1))[blue.at(-1)] = kept;
    fold(kept, gone);
    return copy;
  }
  const inOrder = (words) => words.sort((u, v) => parseInt(`1${u}`, 2) - parseInt(`1${v}`, 2));
  for (const reds = ['']; ;) {
    const isBlue = (word) => walk(root, word) && reds.every((red) => walk(root, red) !== walk(root, word));
    const [blue] = inOrder(reds.flatMap((red) => [`${red}0`, `${red}1`]).filter(isBlue));
    if (!blue) break;
    const kept = inOrder(reds)
      .map((red) => merged(blue, red))
      .find((copy) => sample.every(([word, isIn]) => isIn || !walk(copy, word)?.accepts));
    if (kept) root = kept;
    else reds.push(blue);
  }
  const states = [root];
  for (const state of states)
    for (const letter of '01')
      if (state[letter] && !states.includes(state[letter])) states.push(state[letter]);
  return {
    next: states.flatMap((state) => [states.indexOf(state[0]), states.indexOf(state[1])]),
    accepting: states.map((state) => Boolean(state.accepts)),
  };
}

it('guesses what RPNI afresh would, at every datum', () =>
  forAll(
    fc.tuple(
      fc.uniqueArray(fc.nat(62), { minLength: 8, maxLength: 18 }),
      fc.integer({ min: 2, max: 5 }),
      fc.nat(4),
    ),
    async ([numbers, modulus, bound]) => {
      const sample = numbers.map((n) => [WORDS[n], n % modulus <= bound % (modulus - 1)]);
      const guesses = guessesOf(await runOf(ID, { text: typedOut(sample) }));
      expect(guesses).toEqual(sample.map((_, n) => literally(sample.slice(0, n + 1))));
    },
    80,
  ));

it('folds a large tree in the same way, when the rounds are no longer shown', async () => {
  const sample = WORDS.slice(0, 100).map((word) => [word, word === [...word].reverse().join('')]);
  const session = await runOf(ID, { text: typedOut(sample), stages: 100 });
  expect(stagesAt(session, 'hurry')).not.toHaveLength(0);
  expect(guessesOf(session).at(-1)).toEqual(literally(sample));
});

it.each([
  ['evenly many 1s', 13, 2],
  ['ends in 01', 45, 3],
  ['multiples of three', 53, 3],
])('last changes its mind on "%s" at datum %i, and then folds no more', async (preset, datum, states) => {
  const session = await runOf(ID, { preset, stages: 1000 });
  expect(outputsOf(session).findLastIndex((e, n, all) => e !== all[n - 1]) + 1).toBe(datum);
  expect(guessesOf(session).at(-1).accepting).toHaveLength(states);
  expect(stagesAt(session, 'tree').at(-1) + 1).toBe(datum);
  expect(findingsOf(session)).toMatchObject({
    Ex: { status: 'holds' },
    'the latest guess': { status: 'exact' },
  });
});

it('gives the least automaton on a rich sample, whatever else it holds', () =>
  forAll(fc.tuple(expression, fc.array(fc.constantFrom(...WORDS))), async ([typed, others]) => {
    const target = automatonOf(typed);
    const sample = [...others, ...richSample(target)].map((word) => [word, accepts(target, word)]);
    expect(guessesOf(await runOf(ID, { text: typedOut(sample), stages: sample.length })).at(-1)).toEqual(
      target,
    );
  }));

it('refuses a merge only for a negative word that has come', async () => {
  const refusals = stepsOf(await runOf(ID), 'refuse');
  expect(refusals).not.toHaveLength(0);
  for (const { negative, stage } of refusals) {
    expect(WORDS.indexOf(negative)).toBeLessThanOrEqual(stage);
    expect(negative.replaceAll('0', '').length % 2).toBe(1);
  }
});

it('names the shortest word on which a guess is wrong, however late it comes', async () => {
  const findings = findingsOf(await runOf(ID, { target: '0*1(0|1)* | 0{0,29} | 0{31,}', stages: 100 }));
  expect(findings.Ex.status).toBe('unknown');
  expect(findings['the latest guess'].text).toContain(`has ${'0'.repeat(30)},`);
});

it('learns from a program, and reports one that goes wrong', async () => {
  const session = await runOf(ID, { target: 'def main(word):\n    return "11" not in word', stages: 100 });
  expect(guessesOf(session).at(-1)).toEqual(automatonOf('no 11'));
  expect(findingsOf(session).Ex.status).toBe('holds');
  for (const answer of ['len(word) % 2', 'word[0] == "1"'])
    expect((await runOf(ID, { target: `def main(word):\n    return ${answer}` })).state).toBe('failed');
});

it('draws round states, doubled where they accept, also in TikZ', async () => {
  const session = await runOf(ID, { preset: 'ends in 01' });
  const scene = sceneOf(session.run.charts[3].view(session.look()), 600, 300, 14);
  expect(scene.marks.filter(({ kind }) => kind === 'dots')).toHaveLength(4);
  expect(scene.marks.filter(({ id }) => id.endsWith(' head'))).toHaveLength(7);
  expect(tikzOf(scene, { title: '', permalink: '' }).match(/circle\[/g)).toHaveLength(4);
});

it('draws any table, and any step of its folding, inside the chart', () =>
  forAll(
    fc.noShrink(
      fc.tuple(
        fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { minLength: 1, maxLength: 40, size: 'max' }),
        fc.nat(40),
      ),
    ),
    async ([rows, back]) => {
      const row = ([on0, on1, isIn], q) =>
        `${isIn || q === 0 ? '*' : ''}q${q} q${on0 % rows.length} q${on1 % rows.length};`;
      const session = await runOf(ID, { target: rows.map(row).join(''), stages: 70 });
      const look = session.look(Math.max(0, session.run.notables.at(session.run.notables.length - 1) - back));
      for (const { view } of session.run.charts) {
        const points = sceneOf(view(look), 600, 400, 14).marks.flatMap(
          (mark) => mark.centres ?? mark.lines?.flat() ?? [],
        );
        expect(points.filter(([x, y]) => !(x >= 0 && x <= 600 && y >= 0 && y <= 400))).toEqual([]);
      }
    },
    20,
  ));

describe('a typed target', () => {
  it('has the words that the engine’s own expressions match, in order', () =>
    forAll(
      expression,
      (typed) => {
        const own = new RegExp(`^(?:${typed.replaceAll('ε', '').replaceAll('⁺', '+')})$`);
        const listed = [];
        for (const word of acceptedBy(automatonOf(typed))) {
          if (word?.length > 7) break;
          if (word !== undefined) listed.push(word);
        }
        expect(listed).toEqual(WORDS.filter((word) => own.test(word)));
        expect(automatonOf(regularTarget.parse(typed).name(String))).toEqual(automatonOf(typed));
      },
      60,
    ));

  it('has one automaton for each language', () =>
    forAll(fc.tuple(expression, expression), ([p, q]) => {
      expect(automatonOf(`(${p}|${q})*`)).toEqual(automatonOf(`((${q})*(${p})*)*`));
      expect(firstDifference(automatonOf(`${p}|${q}`), automatonOf(`${q}|${p}|${q}∅`))).toBeUndefined();
    }));

  it.each([
    ...[
      '(0+1)*01',
      ' (0 + 1)* 0 1\n',
      '^[01]*01$',
      '.*01',
      'Σ*01',
      '{0,1}*·01',
      '$(0 \\cup 1)^* 01$',
      '\\{0,1\\}^{*}01',
      'Ends in 01',
      '(1*0^+1)^+ | 1*(0^+1^+)*0^+1',
      '-> a b a; b b c; * c b a',
      'δ | 1 | 0\r\n--+--+--\r\n*c | a | b\r\n→a | a | b\r\nb | *c | b\r\n',
      '0,1,0\n1,1,2\n*2,1,0\n3,3,3 # never reached',
    ].map((typed) => [typed, '(0|1)*01']),
    ['0+1', '0|1'],
    ['01+', '011*'],
    ['(01+)*', '(011*)*'],
    ['(0|1)+', '(0|1)(0|1)*'],
    ['(0 + 1)+', '(0|1)(0|1)*'],
    ['0^+1^+', '00*11*'],
    ['0{2,3}1^2', '0011|00011'],
    ['eps + 1', '1?'],
    ['->*a a -', '0*'],
    ['1∅', '∅'],
  ])('reads %j', (typed, plain) => expect(automatonOf(typed)).toEqual(automatonOf(plain)));

  it.each([
    ['0+1+', 1],
    ['(0+1)+', 2],
    ['0+1|1', 1],
    ['0.1', 1],
    ['(0|1', 4],
    ['0)', 1],
    ['0|', 2],
    ['*0', 0],
    ['012', 2],
    ['(a|b)*', 1],
    ['0{10}', 1],
    ['(0^10)*', 2],
    ['0{5000}', 1],
    ['(0|1)*1(0|1){20}', 0],
    ['ends in 10', 0],
    ['->*a a b', 7],
    ['->*a a a\nb a', 9],
    ['->*a a a\n->b a a', 9],
    ['->a a a', 2],
    ['('.repeat(5000), 100],
  ])('refuses %#, at its place', (typed, from) =>
    expect(() => regularTarget.parse(typed)).toThrow(expect.objectContaining({ from })),
  );
});
