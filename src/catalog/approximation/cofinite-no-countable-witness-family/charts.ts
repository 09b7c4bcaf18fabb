import { above, Lanes, type Followed } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { plural, subscript } from '../../../kit/words';
import type { RoundsJudge } from '../lib/duels/verdicts';
import type { adversary, WitnessFamily } from './adversary';

const LANES = 6;

export function drawCharts(
  duel: Followed<typeof adversary>,
  judge: RoundsJudge,
  family: WitnessFamily,
): void {
  const { run } = duel;
  const lanes = new Lanes(run);
  const visits = duel.track({ visit: ({ i }) => ({ i, set: family.at(i) }) });
  const defeats: number[] = [];
  const declare = (i: number) =>
    lanes.declare(i, {
      label: `V${subscript(i)} = ${family.at(i).name()}`,
      note: plural(defeats[i] ?? 0, 'defeat'),
    });
  for (const i of upTo(Math.min(family.size, LANES))) declare(i);
  duel.on({
    visit({ i }) {
      declare(i);
      lanes.tick(i, { band: true, ink: 'accent' });
    },
    defeat({ i, w }) {
      defeats[i] = (defeats[i] ?? 0) + 1;
      declare(i);
      lanes.tick(i, { glyph: 'cross', ink: 'bad', label: String(w) });
    },
  });

  const defeatLanes = lanes.view({
    only: ({ step }) => [...upTo(LANES - 1), Math.max(visits.at(step)?.i ?? 0, LANES - 1)],
    key: [
      { label: 'searching', tone: 'accent', glyph: 'box' },
      { label: 'defeat, at the member omitted', tone: 'bad', glyph: 'cross' },
    ],
  });
  const errors = judge.raster({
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
}
