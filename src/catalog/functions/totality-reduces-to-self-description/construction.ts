import { Curves, Table, type Run } from '../../../kit/charts';
import { upTo, type Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { proof } from './proof';
import { shadow } from './reduction';
import { selfDescription } from './verdict';

export const MOST_PROGRAMS = 5;
const COLUMNS = 14;
/** A wait of this many stages, and its end, are notable events. */
const NOTABLE_WAIT = 6;

export function* construct(run: Run, values: { steps: number }): Work<string> {
  const { machine } = run;
  const [cells, lengths] = [new Table(run), new Curves(run)];
  const pairs = upTo(Math.min(MOST_PROGRAMS, machine.shelfSize)).map((e) => ({
    e,
    image: machine.claim(shadow(e)),
    silent: new Set(upTo(COLUMNS)),
    length: 1,
    idle: 0,
    progress: new Progress(run),
  }));
  run.show(
    {
      title:
        machine.shelfSize > MOST_PROGRAMS
          ? `The first ${MOST_PROGRAMS} of ${machine.shelfSize} programs, each above its image`
          : 'Each program above its image',
      caption: 'The image opens with its own index, and gets no further than the program’s first gap.',
      view: cells.view({
        rows: { head: 2 * pairs.length },
        columns: { head: COLUMNS },
        rowAxis: 'x =',
        rowLabel: () => '',
        key: [
          { label: 'own index', tone: 'grey', glyph: 'box' },
          { label: 'waiting here', tone: 'warn', glyph: 'frame' },
        ],
      }),
    },
    {
      title: 'How far each image is defined',
      caption: 'A line rises for ever just if its program is total. A level stretch proves nothing.',
      view: lengths.view({ y: { label: 'places' } }),
    },
  );
  if (pairs.length === 0) return 'The shelf is empty. Put a program on it in the set-up.';
  for (const { e, image, progress } of pairs) {
    run.watch((look) => ({ title: `n(${e}) describes itself`, ...selfDescription(look, e, progress) }));
    run.featured.add(image);
    cells.head(2 * e, hyp(e));
    cells.head(2 * e + 1, hyp(image), image);
    cells.write(2 * e + 1, 0, (yield* machine.phi(image, 0))!, image, 'solid');
    lengths.declare(e, { label: hyp(image), ink: image, stroke: 'step' });
    lengths.add(e, 1);
    run.flag();
    yield run.at(proof.name, e, image);
  }
  yield run.endStage();

  for (let steps = values.steps; ; steps += values.steps, yield run.endStage())
    for (const pair of pairs) {
      const { e, image, silent } = pair;
      for (const x of silent) {
        const value = yield* machine.phi(e, x, steps);
        if (value !== undefined && silent.delete(x)) cells.write(2 * e, x, value);
      }
      const { size } = yield* machine.W(image, steps);
      for (let x = pair.length; x < Math.min(size, COLUMNS); x++) cells.write(2 * e + 1, x, 0, image, 'tint');
      if (size < COLUMNS && (size > pair.length || steps === values.steps))
        cells.write(2 * e + 1, Math.max(1, size), '', 'warn', 'frame');
      if (size > pair.length) {
        if (pair.idle >= NOTABLE_WAIT) run.flag();
        pair.progress.reach(size - 1);
        Object.assign(pair, { length: size, idle: 0 });
        lengths.add(e, size);
        yield run.at(proof.follow, e, image, size - 1);
        continue;
      }
      if (++pair.idle === NOTABLE_WAIT) run.flag();
      yield run.at(proof.wait, e, pair.length, steps);
    }
}
