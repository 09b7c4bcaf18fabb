import { datumName } from '../../core/machine/sequence';
import { grouped } from '../../core/notation';
import { upTo } from '../../core/numbers';
import type { Look, Viewer } from '../../core/trace/look';
import type { Ink, Shape } from '../../core/trace/views';
import type { Followed } from '../drivers/follow';
import { lastForked } from '../searches/fork';
import type { Branch, Continuation, fork, Stem } from '../searches/fork';
import { board, caption, cell, CELL, partsOf } from './cells';

const HEIGHT = 10;
/** How many data of the stem, and of each branch, are drawn. */
const [STEM, BRANCH] = [7, 7];
const [MIDDLE, ROWS] = [4.4, [1.5, 7.3]];
const START = STEM + 1.6;

/** A continuation, and in plain words what it would be a text for. */
type Way = [name: string, Continuation];

/** The stem, the last branch that has been tried on each side, and the side on which an answer is overdue. */
interface ForkState {
  stem: Stem;
  tips: readonly [Branch?, Branch?];
  silent?: number;
}

/** The last positions below `length`, with −1 for the dots that stand for the earlier ones. */
const lastOf = (length: number, most: number) =>
  upTo(Math.min(length, most)).map((i, _, all) => (i === 0 && length > most ? -1 : length - all.length + i));

function stemShapes(look: Look, stem: Stem): Shape<Ink>[] {
  const { input } = stem;
  const changes = new Set<number>();
  for (let each = lastForked(stem); each && changes.size < STEM; each = each.before)
    changes.add(each.input.length - 1);
  const places = lastOf(input.length, STEM);
  return [
    ...partsOf(
      'stem',
      places.map((n, i) =>
        cell(
          `datum ${n}`,
          STEM - places.length + i,
          MIDDLE,
          n < 0 ? '⋯' : datumName(input.at(n)),
          changes.has(n) ? 'accent' : 'ink',
        ),
      ),
    ),
    caption('stem', [0, STEM], MIDDLE - 0.8, 'σ, the text so far', 'grey'),
    caption('guess', [0, STEM], MIDDLE + CELL + 0.9, `guess: ${look.title(stem.guess)}`, 'ink', true),
  ];
}

/** What the learner has said along one continuation: the shape "answer 0" or "answer 1". */
export function branchAnswer(
  look: Look,
  side: number,
  state: ForkState | undefined,
  stretch: readonly [number, number],
  y: number,
) {
  const tip = state?.tips[side];
  const isChange = tip !== undefined && tip.guess !== tip.stem.guess;
  const say = (words: string, ink: Ink) => caption(`answer ${side}`, stretch, y, words, ink, isChange);
  if (state?.silent === side) return say('no answer so far', 'warn');
  if (!tip) return say('not tried yet', 'grey');
  if (isChange) return say(`new guess: ${look.title(tip.guess)}`, 'accent');
  return say(`same guess${tip.depth > 1 ? `, ${grouped(tip.depth)} times` : ''}`, 'grey');
}

function branchShapes(look: Look, state: ForkState, side: number, [name, continuation]: Way): Shape<Ink>[] {
  const [stem, tip] = [state.stem, state.tips[side]];
  const [y, depth] = [ROWS[side], tip?.depth ?? 0];
  const isChange = tip !== undefined && tip.guess !== stem.guess;
  const points: [number, number][] = [
    [STEM, MIDDLE + CELL / 2],
    [START - 0.15, y + CELL / 2],
  ];
  return [
    {
      id: `way ${side}`,
      shape: 'arrow',
      points,
      ink: isChange ? 'accent' : 'grey',
      bold: isChange,
      dashed: !isChange,
    },
    caption(`branch ${side}`, [START, BRANCH], y - 0.8, name, 'ink'),
    ...partsOf(`branch ${side}`, [
      ...lastOf(depth, BRANCH).map((i, column) => {
        const n = stem.input.length + i;
        const isLast = isChange && i === tip.depth - 1;
        const label = i < 0 ? '⋯' : datumName(tip!.input.at(n));
        return cell(
          `try ${side} ${i < 0 ? i : n}`,
          START + column,
          y,
          label,
          isLast ? 'accent' : 'grey',
          isLast ? 'solid' : 'tint',
        );
      }),
      ...upTo(Math.max(0, BRANCH - depth)).map((i): Shape<Ink> => {
        const label = depth + i + 1 < BRANCH ? datumName(continuation(depth + i)) : '⋯';
        return cell(
          `try ${side} ${stem.input.length + depth + i}`,
          START + depth + i,
          y,
          label,
          'grey',
          'dashed',
        );
      }),
    ]),
    branchAnswer(look, side, state, [START, BRANCH], y + CELL + 0.8),
  ];
}

/** How a duel's fork stands at any step. */
export function trackFork(duel: Followed<typeof fork>) {
  let now: ForkState | undefined;
  const tried = (branch: Branch) => {
    const [first, second] = now!.tips;
    return (now = { stem: branch.stem, tips: branch.side === 0 ? [branch, second] : [first, branch] });
  };
  return duel.track<ForkState | undefined>({
    stem: ({ stem }) => (now = { stem, tips: [] }),
    same: tried,
    differs: tried,
    waiting: () => now && { ...now, silent: now.tips[0]?.depth === now.tips[1]?.depth ? 0 : 1 },
  });
}

/**
 * The text so far, and the two continuations as far as they have been tried, unless `ways` gives none.
 * `more` draws in the free corners, which are seven units wide, above and below the text.
 * The shapes "stem", "guess", "branch 0", "branch 1", "answer 0" and "answer 1" can be pointed at.
 */
export function forkPicture(
  duel: Followed<typeof fork>,
  ways: (stem: Stem) => [Way, Way] | [],
  more: (look: Look) => Shape<Ink>[] = () => [],
): Viewer {
  const state = trackFork(duel);
  return (look) => {
    const now = state.at(look.step);
    const shapes = now
      ? [
          ...stemShapes(look, now.stem),
          ...ways(now.stem).flatMap((way, side) => branchShapes(look, now, side, way)),
        ]
      : [];
    return board(
      look,
      HEIGHT,
      [...shapes, ...more(look)],
      [{ label: 'a datum at which the guess changed', tone: 'accent', glyph: 'box' }],
    );
  };
}
