import { above, memberCell, Oracle } from '../../../kit/charts';
import type { Followed, Grid, GridRow, Look } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { indexName, subscript } from '../../../kit/words';
import { memberCells, setRows } from '../lib/set-rows';
import { staircase } from '../lib/staircase';
import type { adversary } from './adversary';
import type { firstProof } from './construction';

/** The members of the base set and the data, among the numbers drawn, and the BC learner's guess on those data. */
interface Guessed {
  members: number[];
  data: number[];
  guess: number;
}

const known = (places: number[], set: ReadonlySet<number>) => places.filter((x) => set.has(x));

const baseRow = (label: string, places: number[], members: number[]): GridRow => ({
  label,
  cells: memberCells(places, (x) => members.includes(x)),
});

/** Column x stands for the datum `code(x)`. */
const guessRows =
  (label: string, places: number[], code = (x: number) => x) =>
  ({ members, data, guess }: Guessed, { observer }: Look): Grid => ({
    columns: places,
    rows: [
      baseRow(label, places, members),
      {
        label: 'data',
        cells: places.map((x) =>
          data.includes(x) ? memberCell(members.includes(x) ? 'grey' : 'accent') : undefined,
        ),
      },
      {
        label: 'BC guess',
        cells: memberCells(places, (x) => observer.value(guess, code(x)) !== undefined, 'good'),
      },
    ],
  });

export function drawStaircase(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const places = upTo(12);
  const oracle = new Oracle(run, 'K′');
  duel.on({
    stairs({ kind, stair: { n, stranger: x = 0, floor, streak } }) {
      if (kind === 'floor') oracle.answer(`floor ${n} ${x}`, `floor e${subscript(n)}`, String(floor));
      if (kind === 'insert' || kind === 'entered')
        oracle.answer(x, `${x} ∈ A?`, kind === 'entered' ? 'yes' : 'no');
      if (kind === 'again' && streak === 1) run.featured.add(floor);
    },
  });
  duel.flagChanges({ stairs: ({ stairs, isLevel }) => `${stairs.length} ${isLevel}` });
  const floors = duel.snapshots({
    stairs: ({ stairs, top, answers }) => ({
      text: top.text,
      answers,
      floors: stairs
        .filter(({ floor }) => floor >= 0)
        .map(({ n, from, floor, stranger }) => ({
          from,
          height: floor,
          label: n > 0 ? `x${subscript(n - 1)} = ${stranger}` : '',
        })),
    }),
  });
  const guesses = duel.snapshots({
    stairs: ({ members, top, guess }) => ({
      members: known(places, members),
      data: known(places, new Set(top.text.items())),
      guess,
    }),
  });
  run.show(
    {
      title: 'A staircase of floors',
      caption:
        'Each dot is an output of M. Each step is labelled with the number from outside A that forced it.',
      view: staircase(floors),
    },
    {
      title: 'The BC learner on the same text',
      caption: 'It need not know which data are in A.',
      view: setRows(guesses, guessRows('A so far', places)),
    },
    {
      title: 'Questions to the oracle',
      caption: 'A retraction undoes the steps above.',
      view: oracle.questions(5),
    },
  );
}

export function drawFirstProof(moves: Followed<typeof firstProof>): void {
  const { run } = moves;
  const places = upTo(16);
  const oracle = new Oracle(run, 'K′');
  const seen = new Set<number>();
  moves.on({
    offer({ datum }) {
      if (datum % 2 === 1) seen.add((datum - 1) / 2);
    },
    sets({ sets }) {
      for (const [k, { holes, recurring }] of sets.entries()) {
        oracle.answer(`a ${k}`, `hole a${subscript(k)}`, String(holes[k]));
        if (recurring === undefined) continue;
        oracle.answer(`d ${k}`, `index d${subscript(k)}`, String(recurring));
        run.featured.add(recurring);
      }
    },
  });
  moves.flagChanges({ sets: ({ holes, recurring }) => `${holes} ${recurring}` });
  const guesses = moves.snapshots({
    read: ({ members, guess }) => ({ members: known(places, members), data: known(places, seen), guess }),
  });
  const holeRows = moves.snapshots({
    sets: ({ members, sets }) => [
      baseRow('Wₑ so far', places, known(places, members)),
      ...sets.map(({ holes, recurring }, k): GridRow => ({
        label: `ℕ − {${holes.join(', ')}}`,
        note: `d${subscript(k)} = ${recurring === undefined ? '?' : indexName(recurring)}`,
        cells: places.map((x) => (holes.includes(x) ? ['–', 'warn', 'frame'] : memberCell(recurring))),
      })),
    ],
  });
  const learning = setRows(
    guesses,
    guessRows('Wₑ so far', places, (x) => 2 * x + 1),
  );
  const arguing = setRows(holeRows, (rows) => ({ columns: places, rows }));
  run.show(
    {
      title: 'Two learners on supersets of Wₑ',
      caption:
        'Column x stands for the datum 2x + 1. Each d is the index that M keeps returning to on that set.',
      view: above(['The BC learner on the text', learning], ['M on sets with sparse holes', arguing, 1.2]),
    },
    { title: 'Questions to the oracle', caption: 'A new hole starts M afresh.', view: oracle.questions(6) },
  );
}
