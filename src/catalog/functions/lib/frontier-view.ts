import { range } from 'd3-array';
import { Variable, type CellStyle, type Run, type Tone, type Viewer } from '../../../kit/charts';
import type { Learner, Sequence } from '../../../kit/mathematics';
import { hyp, line, numeral } from '../../../kit/words';
import { FrontierMind, type Patching } from './frontier';

export interface Sighting {
  data: Sequence;
  frontier: number;
  patched: number | undefined;
  guess: number;
  /** The place of the datum since which the guess has stood. */
  since: number;
}

function lookOf({ frontier, patched }: Sighting, x: number): [Tone, CellStyle] {
  if (x === patched) return ['accent', 'solid'];
  if (x === frontier) return ['warn', 'frame'];
  return x < frontier ? ['good', 'tint'] : ['grey', 'plain'];
}

/** The line of a proof that states a frontier learner. */
export const frontierLine = (text: string) =>
  line(text, ({ data, frontier, patched, guess }: Sighting) => {
    const state =
      frontier === data.length
        ? 'All data are confirmed'
        : `The frontier ${patched === undefined ? 'has just moved to' : 'stays at'} $${frontier}$`;
    return `$f(${data.length - 1}) = ${data.last}$. ${state}, so the learner outputs ${hyp(guess)}.`;
  });

/** A frontier learner for one text, with a square picture that has a row for each of its latest guesses. */
export function watchedFrontier(run: Run, rule: Patching) {
  const mind = new FrontierMind(rule, run.machine);
  const sightings = new Variable<Sighting>(run);
  function* next(datum: number) {
    const guess = yield* mind.next(datum);
    const before = sightings.at();
    const since = before?.guess === guess ? before.since : mind.data.length - 1;
    sightings.set({ data: mind.data, frontier: mind.frontier, patched: mind.patched, guess, since });
    return guess;
  }
  const view =
    (size: number): Viewer =>
    (look) => {
      const rows = sightings.recent(look.step, size).map(({ value }) => value);
      const first = Math.max(0, (rows.at(-1)?.frontier ?? 0) + 2 - size);
      const places = range(first, first + size);
      return {
        kind: 'grid',
        rowAxis: 'place',
        columnAxis: 'stage',
        columns: places.map((x) => ({ label: String(x) })),
        rows: rows.map(({ guess, data }) => ({
          label: look.title(guess),
          paint: look.paint(guess),
          note: String(data.length - 1),
        })),
        cells: rows.flatMap((sighting, row) =>
          places.slice(0, Math.max(0, sighting.data.length - first)).map((x, column) => {
            const [tone, style] = lookOf(sighting, x);
            return { row, column, text: numeral(sighting.data.at(x)), paint: { tone }, style };
          }),
        ),
        key: [
          { label: 'confirmed by φₑ', tone: 'good', glyph: 'box' },
          { label: 'frontier', tone: 'warn', glyph: 'frame' },
          { label: 'patched', tone: 'accent', glyph: 'box' },
        ],
      };
    };
  const learner: Learner = { key: 'watched frontier', start: () => ({ next }) };
  const tell = (step: ReturnType<typeof frontierLine>) => run.at(step, sightings.at()!);
  return { learner, view, tell, sightings };
}
