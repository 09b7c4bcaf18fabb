import { Curves, Diagram, link, type FollowedOnText, type Ink, type Shape } from '../../../kit/charts';
import { fractionName, percent, share } from '../lib/mass';
import { unpadded } from '../lib/measure';
import { treeChart } from '../lib/votes/charts';
import type { learner, Party } from './learner';

const ROWS = 6;
const [LEFT, SPAN] = [24, 64];
const HALFWAY = LEFT + SPAN / 2;
/** Voters with less of the weight than this share one grey box. */
const LIGHTEST = 0.01;

const answerOf = ({ mass, spread }: Party) =>
  !mass ? 'no answer' : `μ(1) = ${fractionName(mass)}${spread ? `\n± 2⁻ᵏ/${spread}` : ''}`;

function bar(
  party: Party,
  y: number,
  height: number,
  whole: bigint,
  inkOf: (e: number) => number,
): Shape<Ink>[] {
  const box = { shape: 'box', y, height, fill: 'tint', dashed: !party.mass } as const;
  const label = { shape: 'label', y: y + height / 2, ink: 'ink' } as const;
  const weight = share(party.weight, whole);
  const end = LEFT + SPAN * weight;
  const shapes: Shape<Ink>[] = [
    { ...label, id: `answer ${y}`, x: LEFT - 2, label: answerOf(party), anchor: 'end' },
    { ...label, id: `weight ${y}`, x: end + 1.5, label: percent(weight), anchor: 'start' },
  ];
  let x = LEFT;
  for (const [e, part] of party.voters) {
    const width = SPAN * share(part, whole);
    if (width < SPAN * LIGHTEST) continue;
    shapes.push({ ...box, x, width, ink: inkOf(e), label: width > 5 ? String(e) : '' });
    x += width;
  }
  return end - x < 0.1 ? shapes : [...shapes, { ...box, x, width: end - x, ink: 'grey' }];
}

/** A bar for each of the heaviest answers, made of its voters, against the line at one half. */
function partyBars(all: Party[], whole: bigint, inkOf: (e: number) => number): Shape<Ink>[] {
  const pitch = ROWS / Math.max(3, Math.min(ROWS, all.length));
  return [
    ...all.slice(0, ROWS).flatMap((party, row) => bar(party, 1 + row * pitch, 0.7 * pitch, whole, inkOf)),
    { ...link(HALFWAY, 0.7, HALFWAY, ROWS + 1), ink: 'ink', dashed: true },
    { shape: 'label', x: HALFWAY, y: 0.35, label: 'half the weight', ink: 'ink' },
  ];
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  const inkOf = (e: number) => unpadded(run.machine, e);
  const diagram = new Diagram(run);
  const curves = new Curves(run, 'weights');
  curves.declare('answer', { label: 'heaviest answer', ink: 'accent' });
  curves.declare('index', { label: 'heaviest index', ink: 'grey' });
  curves.declare('half', { label: 'half', ink: 'ink', stroke: 'dashed' });
  curves.add('half', 0.5);
  run.show(
    {
      title: 'Votes on the mass of the string 1',
      caption: 'Each box is one index, as wide as its weight. Equal answers share a row.',
      view: diagram.view(100, ROWS + 1),
    },
    {
      title: 'One index, and one answer',
      caption: 'An answer can have a majority although no index does.',
      view: curves.view({ y: { label: 'weight' } }),
    },
    { ...treeChart(moves, inkOf), caption: 'Width is mass. Padded copies of a measure share its colour.' },
  );
  diagram.draw(partyBars([], 1n, inkOf));
  moves.on({
    parties({ all, voters, whole }) {
      diagram.draw(partyBars(all, whole, inkOf));
      curves.add('index', Math.max(...voters.map(([, weight]) => share(weight, whole))));
    },
    agree: ({ weight }) => curves.add('answer', weight),
  });
  moves.flagChanges({ agree: ({ mass }) => mass?.toFraction() });
}
