import { board, cell, CELL, raster } from '../../../kit/charts';
import type { FollowingText, Ink, Look, Shape } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import {
  ANGLUIN_CONSERVATIVE,
  DECISIVE,
  MONOTONIC,
  NON_U_SHAPED,
  SET_DRIVEN,
  STATUS_WORDS,
  STRONG_MONOTONIC,
  WEAK_MONOTONIC,
} from '../../../kit/verdicts';
import type { Criterion, Monitor, Status } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';

/** Each restriction, and in a few words what it forbids. */
const RESTRICTIONS: [Criterion, string][] = [
  [SET_DRIVEN, 'no new guess without a new number'],
  [ANGLUIN_CONSERVATIVE, 'no change while the guess fits the data'],
  [STRONG_MONOTONIC, 'no number is ever dropped'],
  [MONOTONIC, 'no member of the target is dropped'],
  [WEAK_MONOTONIC, 'nothing is dropped from a guess that fits'],
  [DECISIVE, 'no return to an abandoned set'],
  [NON_U_SHAPED, 'no leaving the target and returning'],
];

const LAMPS: Partial<Record<Status, [sign: string, Ink]>> = {
  holds: ['✓', 'good'],
  refuted: ['✕', 'bad'],
};

const ROW = 1.35;

function lamp(look: Look, watch: Monitor, row: number): Shape<Ink>[] {
  const [{ name }, rule] = RESTRICTIONS[row];
  const { status = 'early', witness } = watch(look) ?? {};
  const [sign, ink] = LAMPS[status] ?? ['?', 'warn'];
  const y = ROW * row + 0.1;
  const when =
    status === 'refuted' && witness !== undefined ? ` at stage ${grouped(look.trace.stageOf(witness))}` : '';
  const words = (id: string, x: number, width: number, label: string, colour: Ink): Shape<Ink> => ({
    id: `${id} ${row}`,
    shape: 'label',
    anchor: 'start',
    x,
    y: y + CELL / 2,
    within: [width, CELL],
    label,
    ink: colour,
    bold: id === 'name',
  });
  return [
    cell(`lamp ${row}`, 0, y, sign, ink, status in LAMPS ? 'solid' : 'dashed'),
    words('name', 1.2, 4.6, name, 'ink'),
    words('rule', 6, 5.8, rule, 'grey'),
    words('status', 12, 4, STATUS_WORDS[status] + when, ink),
  ];
}

export const LAMP_SHAPES = upTo(RESTRICTIONS.length).flatMap((row) => [`lamp ${row}`, `name ${row}`]);

/** Holds a learner to each restriction. It has no class here, so the target is taken to be in it. */
export function showLamps(reading: FollowingText): void {
  const { run, source } = reading;
  const outputs = reading.outputs();
  const monitors = run.check(
    outputs,
    source,
    RESTRICTIONS.map(([criterion]) => criterion),
    { inClass: true },
  );
  reading.flagMindChanges();
  run.show(
    {
      title: 'Seven restrictions',
      caption:
        'One text can refute a restriction, but never prove it. The findings say what put each lamp out.',
      view: (look) =>
        board(
          look,
          ROW * monitors.length + 0.1,
          monitors.flatMap((watch, row) => lamp(look, watch, row)),
        ),
    },
    {
      title: 'The latest guesses against the target',
      caption: 'Each row is one guess, and time runs down.',
      view: raster(outputs, source, { rows: 6, places: () => upTo(12) }),
    },
  );
}
