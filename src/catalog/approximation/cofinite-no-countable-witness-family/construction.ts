import { above, History, Lanes, Variable, type Run } from '../../../kit/charts';
import { upTo, type Learner, type PeriodicSet, type Work } from '../../../kit/mathematics';
import { WEAK_APPROX } from '../../../kit/verdicts';
import { plural, subscript, tex } from '../../../kit/words';
import { Duel } from '../lib/duel';
import { Withholding } from '../lib/withholding';
import { visited, type Family } from './family';
import { proof } from './proof';
import { viaFamily } from './verdict';

const LANES = 6;

export function* construct(run: Run, values: { opponent: Learner; patience: number; family: Family }): Work {
  const { family } = values;
  const duel = new Duel(run, values, {
    stuck: ([w], since) =>
      tex`One search has gone on since stage ${since}. If it fails, $N$ is wrong at $${w}$ for ever on $\mathbb N - \{${w}\}$.`,
    endless: (rounds) =>
      tex`${plural(rounds, 'search has', 'searches have')} succeeded. If all do, this text for $\mathbb N$ has no witness set in the family.`,
  });
  const text = new Withholding(duel);
  const [lanes, visits] = [new Lanes(run), new Variable<{ i: number; set: PeriodicSet }>(run)];
  const defeatLanes = lanes.view({
    only: ({ step }) => [...upTo(LANES - 1), Math.max(visits.at(step)?.i ?? 0, LANES - 1)],
    key: [
      { label: 'searching', tone: 'accent', glyph: 'box' },
      { label: 'defeat, at the member omitted', tone: 'bad', glyph: 'cross' },
    ],
  });
  const errors = duel.raster({
    rows: 8,
    columns: 30,
    witness: { name: 'the set visited', has: (x, { step }) => visits.at(step)?.set.has(x) ?? false },
  });
  run.show({
    title: 'Defeats of each witness set',
    caption:
      'One text serves against them all, by delaying a member of each in turn. Below: the latest guesses against ℕ.',
    view: above(['', defeatLanes, 6], ['', errors, 5]),
  });
  const beaten = new History<number, number>(run);
  run.watch(viaFamily(duel, family, beaten));
  duel.check(WEAK_APPROX, { spared: 'That is allowed.' });
  duel.audit();

  const defeats: number[] = [];
  const declare = (i: number) =>
    lanes.declare(i, {
      label: `V${subscript(i)} = ${family.at(i).name()}`,
      note: plural((defeats[i] ??= 0), 'defeat'),
    });
  for (const i of upTo(Math.min(family.size, LANES))) declare(i);

  for (let round = 0; ; round++) {
    const i = visited(family, round);
    const set = family.at(i);
    const [w] = yield* text.withhold(1, set);
    visits.set({ i, set });
    declare(i);
    lanes.tick(i, { band: true, ink: 'accent' });
    yield run.at(proof.visit, i, w);

    for (let omitted = false; !omitted; yield run.endStage()) {
      const datum = text.next();
      const guess = yield* duel.show(datum);
      omitted = yield* duel.omits(w);
      if (omitted) {
        duel.win();
        beaten.set(i, w);
        defeats[i]++;
        declare(i);
        lanes.tick(i, { glyph: 'cross', ink: 'bad', label: String(w) });
      }
      yield run.at(omitted ? proof.defeat : proof.search, datum, guess, w, i);
    }

    for (const datum of text.release()) {
      yield run.at(proof.release, datum, yield* duel.show(datum));
      yield run.endStage();
    }
  }
}
