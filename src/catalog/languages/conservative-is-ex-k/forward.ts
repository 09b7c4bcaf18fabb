import { range } from 'd3-array';
import { above, Conjectures, outputLanes, Variable } from '../../../kit/charts';
import type { GridView, Look, Run, Viewer } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { CONSERVATIVE, EX, monitor, PARTIAL, soleRecurring } from '../../../kit/verdicts';
import type { TextSource, Wait } from '../../../kit/verdicts';
import { datumName, hyp } from '../../../kit/words';
import { EarliestCoverMind, type Past } from './learner';
import { proof } from './proof';
import { Questions } from './questions';

const [ROWS, COLUMNS] = [11, 18];

interface Standing {
  read: number;
  rows: readonly Past[];
}

/** The conjectures up to the one that holds most data. Later ones have not been asked about. */
function shownOf(past: readonly Past[]): Past[] {
  const furthest = past.reduce((best, each, k) => (each.holds > past[best].holds ? k : best), 0);
  return past.slice(Math.max(0, furthest + 1 - ROWS), furthest + 1);
}

/** A row for each conjecture along the data. The answer on a prefix is the top row that reaches its end. */
function escapes(standings: Variable<Standing>, data: readonly number[]): Viewer {
  return (look) => {
    const { read = 0, rows = [] } = standings.at(look.step) ?? {};
    const first = Math.max(0, Math.min(read - COLUMNS, (rows[0]?.since ?? 0) - 1));
    const places = range(first, Math.min(first + COLUMNS, read));
    const cells = places.flatMap((n, column) => {
      const answer = rows.findIndex(({ since, holds }) => since <= n && holds > n);
      return rows.flatMap(({ index, holds }, row): GridView['cells'] => {
        if (n > holds) return [];
        if (n === holds) return [{ row, column, text: '✕', paint: { tone: 'bad' }, style: 'frame' }];
        const paint = row === answer ? ({ tone: 'accent', index } as const) : ({ tone: 'grey' } as const);
        return [{ row, column, text: '●', paint, style: row === answer ? 'solid' : 'tint' }];
      });
    });
    return {
      kind: 'grid',
      rowAxis: 'datum',
      columns: upTo(COLUMNS).map((k) => ({ label: first + k < read ? datumName(data[first + k]) : '' })),
      rows: rows.map(({ index }) => ({ label: look.title(index), paint: look.paint(index) })),
      cells,
      key: [
        { label: 'contained', tone: 'faint', glyph: 'box' },
        { label: 'the output there, by present answers', tone: 'accent', glyph: 'box' },
        { label: 'escapes so far', tone: 'bad', glyph: 'frame' },
      ],
    };
  };
}

export function* forward(run: Run, opponent: Learner, source: TextSource): Work<string> {
  const nextDatum = run.read(source);
  const [given, outputs, oracle] = [
    new Conjectures(run, 'opponent'),
    new Conjectures(run),
    new Questions(run),
  ];
  const standings = new Variable<Standing>(run);
  const mind = new EarliestCoverMind(opponent, run.machine, (question, halts) => {
    if (oracle.asked(question, halts)) run.flag();
  });
  run.show(
    {
      title: 'Conjectures struck out as data escape them',
      caption:
        'The rows are M’s conjectures, earliest first. The output is the top row that is still standing.',
      view: escapes(standings, mind.data),
    },
    {
      title: 'M above the new learner',
      caption: 'M may change its mind for ever, and the new learner need not.',
      view: above(['', outputLanes(given, { most: 2 }), 4], ['', outputLanes(outputs, { most: 1 }), 3]),
    },
    {
      title: 'Questions to K',
      caption: 'Only those that have had the answer “no”.',
      view: oracle.questions(3),
    },
  );
  /** For each output, whether it was seen to contain the data. */
  const contained: boolean[] = [];
  function waits(look: Look): Wait | undefined {
    const [right, length] = [soleRecurring(look, given)!, outputs.outputs.lengthAt(look.step)];
    const row = outputs.indexAt(length - 1) === right ? outputs.lastChange(length) - 1 : length - 1;
    if (row < 0) return undefined;
    const other = outputs.indexAt(row);
    return contained[row] && given.firstRow(other) < given.firstRow(right)
      ? { text: `No datum had escaped ${hyp(other)} by stage ${row}.` }
      : { text: `At stage ${row} the stand-in for $K$ had not yet seen ${hyp(right)} accept the data.` };
  }
  const [cautious] = run.check(given, source, [CONSERVATIVE], { of: 'M', inClass: true });
  const assumes = [cautious, monitor(PARTIAL, given, source, { of: 'M' })];
  run.check(outputs, source, [EX], { of: 'new learner', assumes, waits });

  for (let previous; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const latest = yield* mind.listen(datum);
    given.add(latest);
    yield run.at(proof.listen, latest);

    const earliest = yield* mind.earliest();
    const index = earliest ?? latest;
    standings.set({ read: mind.data.length, rows: shownOf(mind.past) });
    outputs.add(index);
    contained.push(earliest !== undefined);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.earliest, index, earliest !== undefined);
  }
}
