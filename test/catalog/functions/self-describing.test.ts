import { expect, it } from 'vitest';
import { shelfTarget, shelfWithTarget } from '../../../src/catalog/functions/lib/shelf-target';
import { machineWithShelf } from '../../../src/core/machine/machine';
import { parseShelf } from '../../../src/core/texts/parse-program';
import { Observer } from '../../../src/core/trace/observer';

const shelf = parseShelf('0\n1\nx', 'function');

it.each([
  ['self: x * x', [3, 1, 4, 9, 16]],
  ['self, 7, (1, 2)*', [3, 7, 1, 2, 1]],
  ['self: (5, 6)*', [3, 6, 5, 6, 5]],
  ['self:\ndef main(x):\n    return me() + x', [3, 4, 5, 6, 7]],
  ['me() * x', [0, 3, 6, 9, 12]],
])('computes %j at its place on the shelf, and as a copy', (typed, expected) => {
  const terms = shelfWithTarget({ shelf, target: shelfTarget().parse(typed) });
  const observer = new Observer(machineWithShelf(terms));
  for (const e of [3, observer.indexOf(terms[3])])
    expect(expected.map((_, x) => observer.value(e, x))).toEqual(expected);
  const exact = observer.exact(3);
  if (exact) expect(expected.map((_, x) => exact.at(x))).toEqual(expected);
});

it('reads its ready-made targets, and places an error in what was typed', () => {
  const parameter = shelfTarget();
  for (const { name } of parameter.options)
    expect(parameter.parse(name).describesItself).toBe(name.startsWith('self'));
  expect(() => parameter.parse('self: x + y')).toThrow(expect.objectContaining({ from: 10 }));
});
