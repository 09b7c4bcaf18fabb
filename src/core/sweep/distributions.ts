import { cumsum, extent, range } from 'd3-array';
import { grouped, plural, shortened } from '../notation';
import { hue } from '../trace/views';
import type { View } from '../trace/views';
import { byLearner, isCounted, LAST_CHANGE_CAVEAT } from './rows';
import type { Measure, Row } from './rows';

export interface Distribution {
  title: string;
  caption: string;
  view: View;
}

const MEASURES = {
  mindChanges: { title: 'Mind changes', axis: 'mind changes' },
  lastChange: { title: 'The last change', axis: 'stage of the last change so far' },
};

/** The most bins of a histogram, and the most steps of a cumulative curve. */
const [BINS, STEPS] = [40, 400];

function distributionOf(all: Row[], measure: Measure, cumulative: boolean): Distribution {
  const rows = all.filter(isCounted);
  const [least = 0, most = 0] = extent(rows, (row) => row[measure]!);
  const width = Math.ceil((most - least + 1) / (cumulative ? STEPS : BINS));
  const binOf = (value: number) => Math.floor((value - least) / width);
  const bins = range(binOf(most) + 1);
  const edge = (bin: number) => least + bin * width;
  const point = (x: number, y: number) => ({ x, y, low: y, high: y });
  const [from, to] = [least - 1, edge(bins.length)];
  let highest = 0;
  const lines = byLearner(all).flatMap(([learner, runs], i) => {
    const own = runs.filter(isCounted);
    if (own.length === 0) return [];
    const counts = bins.map(() => 0);
    for (const row of own) counts[binOf(row[measure]!)]++;
    const shares = [...(cumulative ? cumsum(counts) : counts)].map((count) => (100 * count) / own.length);
    highest = Math.max(highest, ...shares);
    // A bin is drawn around its numbers, and is counted in full from the last of them.
    const points = cumulative
      ? [...shares.map((y, bin) => point(edge(bin + 1) - 1, y)), point(to, 100)]
      : [...shares, 0].map((y, bin) => point(edge(bin) - 0.5, y));
    const start = point(Math.min(points[0].x, least - 0.5), 0);
    return {
      id: learner,
      label: '',
      paint: { tone: hue(i) },
      stroke: 'step' as const,
      points: [start, ...points],
    };
  });
  const { title, axis } = MEASURES[measure];
  const counted =
    rows.length < all.length
      ? `${grouped(rows.length)} of ${plural(all.length, 'run')}`
      : plural(rows.length, 'run');
  return {
    title: cumulative ? `${title}, cumulative` : title,
    caption: [
      `The share of each learner’s runs with ${cumulative ? 'at most' : 'just'} that value.`,
      ...(measure === 'lastChange' ? [LAST_CHANGE_CAVEAT] : []),
    ].join(' '),
    view: {
      kind: 'plot',
      x: {
        label: width > 1 ? `${axis}, in bins of ${grouped(width)}` : axis,
        from: Math.max(from, -0.5),
        to,
      },
      y: { label: `% of runs (${counted})`, from: 0, to: Math.max(1, highest) },
      lines,
      key: lines.map(({ id, paint }) => ({ label: shortened(id, 40), tone: paint.tone, glyph: 'line' })),
    },
  };
}

/** A sweep's charts, with a curve for each learner. */
export const distributionsOf = (rows: Row[]): Distribution[] =>
  [false, true].flatMap((cumulative) =>
    (['mindChanges', 'lastChange'] as const).map((measure) => distributionOf(rows, measure, cumulative)),
  );
