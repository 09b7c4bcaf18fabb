import { expect, it } from 'vitest';
import { iterativeLearner } from '../../../src/catalog/functions/lib/iterative-parameter';
import { Examiner } from '../../../src/core/learning/learner';
import { attempt } from '../../../src/core/machine/driver';
import { machineWithShelf } from '../../../src/core/machine/machine';

const { parse } = iterativeLearner('Learner', 'N', '', [
  { name: 'running sum', about: 'Adds.', source: 'def update(last, x, y):\n  return (last or 0) + x * y' },
]);

function guesses(source, ...strings) {
  const machine = machineWithShelf();
  const examiner = new Examiner(parse(source), machine);
  return strings.map((string) => attempt(examiner.ask(machine.empty.concat(string)), 10_000));
}

it('is given its last guess and the new pair, on each branch', () => {
  expect(guesses('Running sum', [9, 2], [9, 2, 5], [9, 2, 1], [9, 2, 5, 1])).toEqual([2, 12, 4, 15]);
});

it('cannot remember anything in a global', () => {
  const source = 'seen = []\ndef update(last, x, y):\n  seen.append(y)\n  return len(seen)';
  expect(guesses(source, [4, 4, 4])).toEqual([1]);
});

it.each([
  ['nobody', /Choose one of: running sum/],
  ['def learner(data):\n  return 0', /Define update\(last, x, y\)/],
  ['def update(last, y):\n  return 0', /must be update\(last, x, y\)/],
])('refuses %j', (source, message) => {
  expect(() => parse(source)).toThrow(message);
});
