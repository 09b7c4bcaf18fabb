import { Diagram, grid, link } from '../../../kit/charts';
import type { FollowedOnText, GridCell, Ink, KeyEntry, Shape, Viewer } from '../../../kit/charts';
import { aside, Move, OWN, PATIENCE, upTo } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, OnText, Work } from '../../../kit/mathematics';
import { share } from '../lib/mass';
import { unpadded } from '../lib/measure';
import { voteTree } from '../lib/votes/tree';
import type { BitVote } from './ballots';
import { learner, type Goal } from './learner';

const COLUMNS = 14;
const ROWS = 3;
const PLACES = 12;

const VOTE_KEY: KeyEntry[] = [
  { label: 'for 0', tone: 'accent', glyph: 'box' },
  { label: 'for 1', tone: 'warn', glyph: 'box' },
  { label: 'neither', tone: 'faint', glyph: 'box' },
];

/** A column for each of the latest levels, filled from below by the larger vote. The picture is COLUMNS + 2 by 12. */
function voteColumns(counts: readonly BitVote[]): Shape<Ink>[] {
  const first = Math.max(0, counts.length - COLUMNS);
  const columns = counts.slice(first).flatMap(({ votes, neither, whole }, i): Shape<Ink>[] => {
    const sides: [bigint, Ink][] = [
      [votes[0], 'accent'],
      [votes[1], 'warn'],
    ];
    if (votes[1] > votes[0]) sides.reverse();
    let y = 10;
    const boxes = [...sides, [neither, 'faint'] as const].flatMap(([branches, ink]): Shape<Ink>[] => {
      const height = 10 * share(branches, whole);
      y -= height;
      return height < 0.05 ? [] : [{ shape: 'box', x: i + 0.2, y, width: 0.6, height, ink, fill: 'solid' }];
    });
    return [...boxes, { shape: 'label', x: i + 0.5, y: 11.3, label: String(first + i + 1), ink: 'grey' }];
  });
  return [
    ...columns,
    { ...link(0, 10 / 3, COLUMNS, 10 / 3), ink: 'ink', dashed: true },
    { shape: 'label', x: COLUMNS + 0.3, y: 10 / 3, label: '2/3', anchor: 'start', ink: 'ink' },
    { shape: 'label', x: COLUMNS + 0.3, y: 11.3, label: 'bit', anchor: 'start', ink: 'grey' },
  ];
}

/** The first bits of a real, up to one that it has not been seen to give. */
function* firstBits(machine: Machine, e: number): Work<Nat[]> {
  const bits: Nat[] = [];
  while (bits.length < PLACES) {
    const bit = yield* machine.phi(e, bits.length, PATIENCE);
    if (bit === undefined) break;
    bits.push(bit);
  }
  return bits;
}

/** Runs each new output as it is made. It may poll thousands of branches, which is too slow to do while drawing. */
export function* learnerWithPreviews(given: OnText, voter: Learner, goal: Goal) {
  const seen = new Set<number>();
  for (const move of learner(given, voter, goal)) {
    if (move instanceof Move && move.name === 'conjecture' && move.fields.by === OWN) {
      const { index } = move.fields;
      if (!seen.has(index))
        yield aside('preview', { index, bits: yield* firstBits(given.machine.scratch(), index) });
      seen.add(index);
    }
    yield move;
  }
}

/** What the latest different outputs compute, under the bits of Z read so far. */
function predictions(moves: FollowedOnText<typeof learnerWithPreviews>): Viewer {
  const outputs = moves.outputs();
  const reals = moves.track({ ask: ({ real }) => real });
  const previews = new Map<number, Nat[]>();
  moves.on({ preview: ({ index, bits }) => previews.set(index, bits) });
  return (look) => {
    const real = reals.at(look.step)?.items() ?? [];
    const indices = upTo(outputs.outputs.lengthAt(look.step)).map((row) => outputs.indexAt(row));
    const latest = [...new Set(indices.reverse())].slice(0, ROWS).reverse();
    const cellOf = (bit: Nat, x: number): GridCell => [
      String(bit),
      x >= real.length ? 'grey' : bit === real[x] ? 'good' : 'bad',
      'tint',
    ];
    return grid(look, {
      columns: upTo(PLACES),
      rows: [
        { label: 'Z', cells: real.slice(0, PLACES).map((bit): GridCell => [String(bit), 'ink']) },
        ...latest.map((e) => ({ label: look.mention(e).name, ink: e, cells: previews.get(e)!.map(cellOf) })),
      ],
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learnerWithPreviews>): void {
  const { run } = moves;
  const columns = new Diagram(run);
  columns.draw(voteColumns([]));
  moves.on({ vote: ({ counts }) => columns.draw(() => voteColumns(counts)) });
  moves.flagMindChanges();
  run.show(
    {
      title: 'V’s guesses on every string of tosses',
      caption: 'A level is one bit of Z and then one toss. Width is mass, and colour is the guess.',
      view: voteTree(moves, (e) => unpadded(run.machine, e)),
    },
    {
      title: 'The vote on each bit of Z',
      caption: 'A gap at the top is branches that have not answered.',
      view: columns.view(COLUMNS + 2, 12, VOTE_KEY),
    },
    {
      title: 'What the latest outputs compute',
      caption: 'Their first twelve bits. A row ends where its program has not answered in time.',
      view: predictions(moves),
    },
  );
}
