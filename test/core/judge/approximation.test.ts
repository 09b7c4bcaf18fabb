import fc from 'fast-check';
import { expect, it } from 'vitest';
import { errorRaster } from '../../../src/catalog/approximation/lib/error-raster';
import { witnessOf } from '../../../src/catalog/approximation/lib/errors';
import { evidenceOf } from '../../../src/core/judge/criteria';
import { differences } from '../../../src/core/judge/differences';
import { dossierAt } from '../../../src/core/judge/evidence';
import { writtenLearner } from '../../../src/core/learning/written-learner';
import { upTo } from '../../../src/core/numbers';
import {
  APPROX,
  BC_STAR,
  bcWithin,
  FIN_APPROX,
  line,
  monitor,
  onText,
  readAlong,
  WEAK_APPROX,
} from '../../../src/kit';
import { errorsAt } from '../../../src/kit/criteria/errors';
import { Session } from '../../../src/core/run/session';
import { parseProgram, parseShelf } from '../../../src/core/texts/parse-program';
import { parseText } from '../../../src/core/texts/parse-text';
import { PeriodicSequence } from '../../../src/core/texts/periodic-sequence';
import { PeriodicSet } from '../../../src/core/texts/periodic-set';
import { textSource } from '../../../src/core/texts/text';
import { forAll } from '../../support/runs';

/** Runs the learner that returns `guess`, and gives what the monitors need. */
function watched(guess, { target = 'N', text = 'ascending', reading = 'set', shelf = '', stages = 80 } = {}) {
  const source = textSource(reading, parseText(text), parseProgram(target, reading));
  let subject;
  const entry = {
    parameters: {},
    presets: [{ name: 'only', values: {}, stages }],
    shelf: () => parseShelf(shelf, reading),
    proof: { guess: line('') },
    construct(run) {
      const learner = writtenLearner(`def learner(data):\n    n = len(data)\n    return ${guess}`, 'N');
      const moves = onText(run, source, readAlong, learner, 'guess');
      subject = { outputs: moves.outputs(), source, tape: run.tape };
      return moves;
    },
  };
  return { look: new Session(entry).finish().look(), subject };
}

const SIGNS = { holds: '+', unsettled: '-', unknown: '?' };
const signs = ({ look, subject }, { k = 1, ...background } = {}) =>
  [BC_STAR, bcWithin(k), FIN_APPROX, WEAK_APPROX, APPROX]
    .map((criterion) => SIGNS[monitor(criterion, subject.outputs, subject.source, background)(look).status])
    .join('');

// The signs are for BC*, BC^1, FinApprox, WeakApprox and Approx.
it.each([
  ['+++++', 'cofinite([])', {}],
  ['++---', 'cofinite([3])', {}],
  ['++---', 'cofinite([3 if n > 30 else 1])', {}],
  ['+----', 'cofinite([3, 1000])', {}],
  ['--+--', 'finite(data)', {}],
  ['+++--', 'cofinite([n])', {}],
  ['++++?', 'cofinite([2 * (n // 2)])', {}],
  ['--++?', 'finite(data)', { target: 'evens' }],
  ['+++++', 'finite(data)', { target: '{1, 5}' }],
  ['-----', 'cofinite([]) if n % 2 else finite([])', {}],
  ['+++++', 'cofinite([]) if n > 30 else finite([])', {}],
  ['+++++', '0', { target: 'x % 3 == 0', shelf: '3N' }],
  ['++---', '0', { target: 'x % 3 == 0', shelf: 'x % 3 == 0 or x == 4' }],
  ['--+--', 'table(data)', { reading: 'function', target: 'x + 1' }],
  ['--+++', 'table(data)', { reading: 'function', target: '(0, 1)*' }],
  ['++---', 'patch(0, 2, 9)', { reading: 'function', target: 'x * x', shelf: 'x * x' }],
  ['?????', 'cofinite([])', { text: '0, 1, 2, 3, 4, 5, 6, 7', stages: 8 }],
  ['?????', 'cofinite([])', { stages: 5 }],
  ['+++--', 'cofinite([n])', { stages: 30 }],
  ['++---', 'cofinite([1000] if n % 2 else [])', {}],
  ['--+--', 'cofinite(range(n))', { target: '{}' }],
  ['--+??', 'finite(data + [50])', {}],
  ['+-++?', 'cofinite([n, n + 1] if n in (9, 27, 81) else [])', { stages: 200 }],
  ['?+---', '0', { shelf: 'x != 5000' }],
  ['-----', '0', { shelf: 'x < 5000' }],
])('says %s of %s on %j', (expected, guess, scenario) => {
  expect(signs(watched(guess, scenario))).toBe(expected);
});

it('tests a witness set that is named, and the bound that is given', () => {
  const run = watched('cofinite([2 * n, 2 * n + 2])');
  const [evens, odds] = [0, 1].map((first) => witnessOf(PeriodicSet.progression(first, 2)));
  expect(signs(run, { witness: odds, k: 2 })).toBe('+++++');
  expect(signs(run, { witness: evens, k: 1 })).toBe('+-+--');
});

it('does not take a witness set on trust where none of it has been compared', () => {
  const witness = witnessOf(PeriodicSet.progression(9000, 9000));
  expect(signs(watched('cofinite([n])'), { witness })).toBe('+++??');
  expect(signs(watched('cofinite([9000 * n])'), { witness })).toBe('+++--');
});

it('still finds a column that stays wrong among more conjectures than it can compare', () => {
  const [stuck, moving] = ['3', 'n'].map((hole) =>
    watched(`patch(0, ${hole}, n + 1)`, {
      reading: 'function',
      target: '0 * x',
      text: 'canonical',
      shelf: 'x - x',
      stages: 1600,
    }),
  );
  expect(
    [stuck, moving].map(
      ({ look, subject }) => monitor(FIN_APPROX, subject.outputs, subject.source)(look).status,
    ),
  ).toEqual(['unsettled', 'unknown']);
});

it('finds all differences of two eventually periodic functions', () => {
  const parts = fc.tuple(
    fc.array(fc.nat(1), { maxLength: 5 }),
    fc.array(fc.nat(1), { minLength: 1, maxLength: 4 }),
  );
  return forAll(fc.tuple(parts, parts), (pair) => {
    const [f, g] = pair.map(([opening, cycle]) => new PeriodicSequence(opening, cycle));
    const errors = differences(f, g);
    expect(upTo(40).map((x) => errors.has(x))).toEqual(upTo(40).map((x) => f.at(x) !== g.at(x)));
  });
});

it('draws errors where they are, and follows the data with the first columns kept', () => {
  const { look, subject } = watched('cofinite([1, n])', { target: 'N - {4}' });
  const view = errorRaster(subject, { rows: 1, witness: witnessOf(PeriodicSet.progression(0, 40)) })(look);
  const placed = view.cells.map(({ column, text }) => view.columns[column].label + text);
  expect(placed).toEqual(['1✕', '4+', '80✕']);
  expect(view.columns.filter(({ marked }) => marked).map(({ label }) => label)).toEqual(['0', '80']);
});

it.each([
  ['finite(data)', (data) => data],
  ['finite(data[1:])', (data) => data.slice(1)],
  ['finite(list(data) + [7])', (data) => [...data, 7]],
])('finds all the errors of %s on a text out of order', (guess, members) => {
  const { look, subject } = watched(guess, { target: 'evens', text: 'shuffled 7', stages: 30 });
  const evidence = evidenceOf(look, subject.outputs, subject.source);
  for (const row of upTo(30)) {
    const guessed = members(upTo(row + 1).map((i) => subject.tape.cell(i)));
    const wrong = upTo(100).filter((x) => guessed.includes(x) !== (x % 2 === 0));
    expect(errorsAt(evidence, row, 100).wrong).toEqual(wrong);
  }
});

it('lets go of the dossiers that it has filed when it forgets', () => {
  const { look, subject } = watched('cofinite([n])');
  const evidence = evidenceOf(look, subject.outputs, subject.source);
  const [first, second] = [3, 4].map((row) => dossierAt(evidence, row));
  expect(dossierAt(evidence, 3)).toBe(first);
  evidence.truth.slowPlaces = Infinity;
  expect(dossierAt(evidence, 3)).not.toBe(first);
  expect(dossierAt(evidence, 4)).not.toBe(second);
});
