import { aside, conjecture, PadFilter, step, type OnText } from '../../../kit/mathematics';
import { rivalOf, theta, Triangle, type MarkerLift } from './construction';
import { dataAlone, PatchCache, patched } from './patches';

/** On f[n], runs stage n + 1 for d = f(0), and patches the blanks left of the least marker that moves. */
export function* learner({ text, machine }: OnText, pace: number) {
  const d = yield* text.next();
  const e = machine.claim(theta(d, pace));
  const triangle = new Triangle(machine, d, pace);
  const cache = new PatchCache(machine);
  const padding = new PadFilter(machine);

  for (let n = 0, data = machine.empty; ; n++) {
    const datum = n === 0 ? d : yield* text.next();
    data = data.append(datum);
    yield aside('read', { n, datum, isBlank: triangle.values[n] === undefined });

    const { filled, lifts } = yield* triangle.advance();
    yield aside('advance', { triangle, filled, lifts });
    const bits = filled.filter(({ diagonal }) => diagonal);
    yield step('reveal', { s: n + 1, datum, zeros: filled.length - bits.length });
    for (const { column, row, value } of bits)
      yield step('diagonalise', { column, row, value, rival: rivalOf(machine, column) });

    if (lifts.length === 0) {
      // No blank is sure to be filled, so θ is not trusted at all.
      const guess = machine.claim(dataAlone(data));
      const { index } = padding.pass(guess);
      yield conjecture(index);
      yield step('idle', { guess, index });
    } else {
      for (const lift of lifts) yield aside('lift', lift);
      yield moveStep(lifts);
      // The blanks from column m on will be filled, so only those left of it need the data.
      const m = lifts[0].column;
      const patches = cache.leftOf(m, data);
      const guess = patches.length === 0 ? e : machine.claim(patched(e, patches));
      const { index } = padding.pass(guess);
      yield conjecture(index);
      yield aside('patches', { guess, patches });
      yield step('patch', { m, blanks: patches.length / 2, index });
    }
    // The patches lag a stage behind, since f[n] does not reach the input n + 1 that has just been revealed.
    cache.update(triangle, filled);
  }
}

/** Most moves push no marker, and their steps then hold numbers alone. */
const moveStep = ([least, ...others]: MarkerLift[]) =>
  step<'move', MarkerLift & { pushed?: number[] }>(
    'move',
    others.length === 0 ? least : { ...least, pushed: others.map(({ column }) => column) },
  );
