import { above, outputLanes } from '../../../kit/charts';
import type { Followed, FollowingText, Grid, Ink } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { drawLearner } from '../lib/learner-half';
import { memberCells, setRows } from '../lib/set-rows';
import type { SetLength } from '../lib/two-names/adversary';
import { drawAnswers } from '../lib/two-names/charts';
import type { adversary } from './adversary';
import { D, E, triple, untriple } from './learner';

const WIDTH = 14;

type Sizes = Record<'shown' | 'size', number>;

/** The three sets near the end of the data, by the last parts of their triples. */
function threeSets({ shown, size }: Sizes, indices: Record<SetLength, number>): Grid {
  const places = upTo(WIDTH).map((x) => x + Math.max(0, shown + 3 - WIDTH));
  const row = (label: string, members: number, ink: Ink) => ({
    label,
    ink,
    note: members === Infinity ? 'and so on' : `${members} in all`,
    cells: memberCells(places, (x) => x < members, ink),
  });
  return {
    columns: places,
    rows: [
      row('long set', Infinity, indices.long),
      row('data', shown, 'ink'),
      row('short set', size, indices.short),
    ],
  };
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const { indices, labelled, chart } = drawAnswers(duel, (code) => Number(untriple(code)[2]));
  duel.on({
    start({ e }) {
      run.tape.label = `x in ⟨${D}, ${e}, x⟩`;
    },
  });
  const sizesOf = ({ shown, size }: Sizes) => ({ shown, size });
  const sizes = duel.track({ start: sizesOf, short: sizesOf, long: sizesOf, catchUp: sizesOf });
  const sets = setRows(sizes, (each) => threeSets(each, indices));
  run.show(
    {
      title: 'The short set chases the data',
      caption: 'The data run ahead when M names the short set, which follows when M names the long one.',
      view: above(['The triples ⟨d, e, x⟩ in each set', sets], [chart.title, chart.view]),
    },
    {
      title: 'Each family’s own learner',
      caption: 'On the same text neither ever changes its mind.',
      view: above(
        ['First family', labelled(outputLanes(duel.outputs('family 0')))],
        ['Second family', labelled(outputLanes(duel.outputs('family 1')))],
      ),
    },
  );
}

export function drawFamilyLearner(reading: FollowingText): void {
  reading.run.tape.label = 'triples';
  reading.run.tape.arity = 3;
  drawLearner(
    reading,
    upTo(10).map((x) => triple(D, E, x)),
  );
}
