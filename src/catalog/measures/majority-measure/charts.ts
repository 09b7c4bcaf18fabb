import type { Ink, Shape } from '../../../kit/charts';
import { fractionName, percent, share } from '../lib/mass';
import type { Party } from './learner';

const ROWS = 6;
const [LEFT, SPAN] = [24, 64];
const HALFWAY = LEFT + SPAN / 2;
/** Voters with less of the weight than this share one grey box. */
const LIGHTEST = 0.01;

export const PARTIES = { width: 100, height: ROWS + 1 };

const claimOf = ({ mass, spread }: Party) =>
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
    { ...label, x: LEFT - 2, label: claimOf(party), anchor: 'end' },
    { ...label, x: end + 1.5, label: percent(weight), anchor: 'start' },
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
export function partyBars(all: Party[], whole: bigint, inkOf: (e: number) => number): Shape<Ink>[] {
  const pitch = ROWS / Math.max(3, Math.min(ROWS, all.length));
  return [
    ...all.slice(0, ROWS).flatMap((party, row) => bar(party, 1 + row * pitch, 0.7 * pitch, whole, inkOf)),
    {
      shape: 'line',
      points: [
        [HALFWAY, 0.7],
        [HALFWAY, ROWS + 1],
      ],
      ink: 'ink',
      dashed: true,
    },
    { shape: 'label', x: HALFWAY, y: 0.35, label: 'half the weight', ink: 'ink' },
  ];
}
