import { board, branchAnswer, caption, CELL, trackFork } from '../../../../kit/charts';
import type { Followed, Ink, Shape, Viewer } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import { numeral, subscript } from '../../../../kit/words';
import type { Places } from '../number-line';
import { ALONG, columnOf, placesAround, ruler, strip, type StripCell } from '../strips';
import type { holeAdversary } from './adversary';

const [TAPE, FILLINGS] = [1.9, [4.5, 7.3]];

/** An arrow from each recent hole to the next. `holes` has the newest first. */
const hops = (places: Places, holes: number[]): Shape<Ink>[] =>
  holes.slice(1).flatMap((from, i) => {
    const [start, end] = [columnOf(places, from), columnOf(places, holes[i])];
    if (start === undefined || end === undefined) return [];
    const points = upTo(9).map((k): [number, number] => [
      start + 0.1 + ((end - start - 0.2) * k) / 8,
      TAPE - 0.1 - 0.7 * Math.sin((Math.PI * k) / 8),
    ]);
    return { id: `hop ${from}`, shape: 'arrow', partOf: 'program', points, ink: i === 0 ? 'accent' : 'grey' };
  });

/** φ_e with its hole, over the two fillings. The shapes "program", "hole", "filling 0", "filling 1" and "guess" can be pointed at. */
export function holePicture(duel: Followed<typeof holeAdversary>): Viewer {
  const written = duel.track({ written: (holed) => holed });
  const moved = duel.track({ begin: () => 1, fill: ({ hole }) => hole });
  const forks = trackFork(duel);
  return (look) => {
    const holed = written.at(look.step);
    if (!holed) return board(look, 10, []);
    const { sigma, hole, end } = holed;
    const state = forks.at(look.step);
    const { stem, tips = [] } = state ?? {};
    const holes = moved
      .recent(look.step, 13)
      .map(({ value }) => value)
      .reverse();
    const places =
      end > hole + 3 ? placesAround(0, hole, end - 1) : placesAround(0, hole, hole + 1, hole + 2);
    const valueAt = (x: number) => numeral(x < sigma.length ? sigma.at(x) : 0);
    const ofProgram = (x: number): StripCell => {
      if (x === hole) return ['?', 'bad', 'solid'];
      return x < end ? [valueAt(x), holes.includes(x) ? 'accent' : 'ink'] : undefined;
    };
    const ofFilling =
      (side: number) =>
      (x: number): StripCell => {
        const isRead = x < (tips[side]?.input ?? sigma).length;
        return x === hole
          ? [String(side), 'bad', isRead ? 'tint' : 'dashed']
          : [valueAt(x), 'grey', isRead ? 'tint' : 'dashed'];
      };
    const shapes = [
      caption(
        'guess',
        ALONG,
        0.5,
        stem ? `M guesses ${look.title(stem.guess)}` : 'M has not answered',
        'ink',
        true,
      ),
      ...hops(places, holes),
      ...strip('program', places, TAPE, ['φₑ', 'ink'], ofProgram).map((shape) =>
        shape.id === `program ${hole}` ? { ...shape, id: 'hole' } : shape,
      ),
      ...ruler(places, TAPE + CELL + 0.5),
      ...FILLINGS.flatMap((y, side) => [
        ...strip(`filling ${side}`, places, y, [`f${subscript(side)}`, 'ink'], ofFilling(side)),
        branchAnswer(look, side, state, ALONG, y + CELL + 0.7),
      ]),
    ];
    return board(look, 10, shapes, [
      { label: 'the hole', tone: 'bad', glyph: 'box' },
      { label: 'an earlier hole', tone: 'accent', glyph: 'box' },
      { label: 'not yet shown to M', tone: 'grey', glyph: 'frame' },
    ]);
  };
}
