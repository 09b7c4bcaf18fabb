import { expect, it } from 'vitest';
import { Session } from '../../src/core/run/session';
import * as kit from '../../src/kit';
import { aside, conjecture, END_OF_STAGE, line, step } from '../../src/kit';
import { dataOf, outputsOf, stepsOf } from '../support/runs';

const said = line('', (fields) => JSON.stringify(fields));

const sessionOf = (construct, stages = 10) =>
  new Session({
    proof: { add: said, other: said, waiting: kit.waitingLine('') },
    parameters: {},
    presets: [{ name: '', values: {}, stages }],
    construct,
  }).finish();

const typed = (text) => kit.textSource('function', kit.parseText(text));

function* summing({ text }) {
  for (let sum = 0; ;) {
    sum += yield* text.next();
    yield conjecture(sum);
    yield step('add', { sum });
  }
}

it('gives each datum a stage, and ends with a typed text', () => {
  const session = sessionOf((run) => kit.onText(run, typed('3, 1, 4'), summing));
  expect(session.state).toBe('ended');
  expect([dataOf(session), outputsOf(session)]).toEqual([
    [3, 1, 4],
    [3, 4, 8],
  ]);
  expect(stepsOf(session, 'add').map(({ stage }) => stage)).toEqual([0, 1, 2]);
});

it('runs the same construction as a learner, on strings in any order', () => {
  const answers = [];
  sessionOf((run) =>
    kit.inDuel(run, kit.asLearner('sum', summing), function* ({ opponent, machine }) {
      for (const data of [[3, 1, 4], [3], [3, 2], [3, 1, 4, 1]])
        answers.push(yield* opponent.ask(machine.empty.concat(data)));
    }),
  );
  expect(answers).toEqual([8, 3, 5, 9]);
});

it('claims a learner’s fixed indices when it is started, before its first datum', () => {
  const machine = kit.machineWithShelf([]);
  const state = kit
    .asLearner('empty', function* ({ text }) {
      const empty = machine.claim(kit.finite([]));
      yield* text.next();
      yield kit.conjecture(empty);
    })
    .start(machine);
  const later = machine.claim(kit.naturals());
  expect(kit.attempt(state.next(0), 100)).toBeLessThan(later);
});

it('gives back the fields of every step, whatever their kinds and keys', () => {
  const made = [
    { a: 1, b: 2 ** 40 },
    { a: 2n ** 70n, b: -1 },
    { b: 0.5, a: 'x' },
    { a: undefined },
    {},
    { a: [1], b: true },
  ];
  const session = sessionOf((run) =>
    kit.follow(run, function* () {
      for (const fields of made) yield step('add', fields);
    }),
  );
  expect(made.map((_, i) => session.run.fieldsAt(i))).toStrictEqual(made);
});

it('charges a step for a line and for the end of a stage, and none for an aside', () => {
  const clockAfter = (...moves) => {
    let own;
    sessionOf((run) =>
      kit.follow(run, function* ({ ownIndex }) {
        own = ownIndex('e');
        yield* moves;
        own.write(0);
      }),
    );
    return own.timeOf(0);
  };
  const start = clockAfter();
  expect([clockAfter(aside('any')), clockAfter(step('add')), clockAfter(step('add'), END_OF_STAGE)]).toEqual([
    start,
    start + 1,
    start + 2,
  ]);
});

it('files an aside under the next step, and flags only changes', () => {
  let latest;
  const { run } = sessionOf((own) => {
    const moves = kit.follow(own, function* () {
      for (const value of [5, 5, 7]) {
        yield step('other');
        yield aside('found', { value });
        yield step('add');
      }
    });
    latest = moves.track({ found: ({ value }) => value });
    moves.flagChanges({ found: ({ value }) => value });
    return moves;
  });
  expect(kit.upTo(6).map((at) => latest.at(at))).toEqual([undefined, 5, 5, 5, 5, 7]);
  expect(kit.upTo(run.notables.length).map((i) => run.notables.at(i))).toEqual([1, 5]);
});

it('lets stages pass while an opponent is silent', () => {
  const slow = {
    key: 'slow',
    start: () => ({
      *next() {
        yield 2.5 * kit.PATIENCE;
        return 7;
      },
    }),
  };
  const session = sessionOf((run) => {
    const duel = kit.inDuel(run, slow, function* ({ opponent, machine }) {
      yield step('add', { guess: yield* opponent.askPatiently(machine.empty.append(0)) });
    });
    kit.reportSilences(duel);
    return duel;
  });
  const statusesAt = (at) => session.run.findings(session.look(at)).map(({ status }) => status);
  expect(stepsOf(session, 'add')).toEqual([{ stage: 2, guess: 7 }]);
  expect([0, 1, 2].map(statusesAt)).toEqual([['searching'], ['searching'], []]);
});

it('names a step that the proof has no line for', () => {
  expect(() =>
    sessionOf((run) =>
      kit.follow(run, function* () {
        yield step('typo');
      }),
    ),
  ).toThrow(/typo/);
});

it('numbers each list and each binary string once', () => {
  const numbers = kit.upTo(255);
  const lists = numbers.map(kit.listNumbered);
  expect(new Set(lists.map(String)).size).toBe(255);
  expect(lists.every((list) => list.reduce((bits, x) => bits + x + 1, 0) <= 8)).toBe(true);
  expect(numbers.map((n) => kit.numberOfBits(kit.bitsNumbered(n).join('')))).toEqual(numbers);
  expect(kit.bitsNumbered(kit.numberOfBits('01'.repeat(40))).join('')).toBe('01'.repeat(40));
});
