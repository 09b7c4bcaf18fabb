import { above, grid, History, outputLanes } from '../../../kit/charts';
import type { Followed, GridCell, GridRow, Viewer } from '../../../kit/charts';
import { OPPONENT, upTo } from '../../../kit/mathematics';
import { hyp, indexName, numeral } from '../../../kit/words';
import type { construction, IterativeCall } from './construction';

const ROWS = 11;
const PLACES = 16;

function placeOf({ data, last, past, stuck }: IterativeCall, x: number): GridCell {
  if (x === data.length - 1) return [numeral(data.last), 'ink', 'solid'];
  if (x >= past.length) return stuck && x === past.length ? ['?', 'warn', 'frame'] : undefined;
  return past.at(x) === data.at(x)
    ? [numeral(past.at(x)), last, 'tint']
    : [numeral(past.at(x)), 'bad', 'solid'];
}

/** The latest calls, one to a row. */
function staircase(moves: Followed<typeof construction>): Viewer {
  const calls = new History<number, IterativeCall>(moves.run);
  moves.on({ call: (call) => calls.set(call.data.length - 1, call) });
  return (look) => {
    const count = calls.size(look.step);
    const columns = upTo(PLACES).map((k) => Math.max(0, count - PLACES) + k);
    const rows = upTo(Math.min(count, ROWS)).map((k): GridRow => {
      const n = Math.max(0, count - ROWS) + k;
      const call = calls.get(n, look.step)!;
      return {
        id: n,
        label: n === 0 ? 'none' : hyp(call.last),
        ink: n === 0 ? undefined : call.last,
        note: call.output === undefined ? '' : `→ ${indexName(call.output)}`,
        cells: columns.map((x) => placeOf(call, x)),
      };
    });
    return grid(look, {
      rowAxis: 'last guess',
      columnAxis: 'output',
      columns,
      rows,
      key: [
        { label: 'read out of the guess', tone: 'faint', glyph: 'box' },
        { label: 'the new datum', tone: 'ink', glyph: 'box' },
        { label: 'not what the data were', tone: 'bad', glyph: 'box' },
      ],
    });
  };
}

export function drawCharts(moves: Followed<typeof construction>): void {
  const { run } = moves;
  const theirs = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  let haveParted = false;
  moves.flagMindChanges();
  moves.on({
    unpack({ read, n, wrong, tries }) {
      if (tries === 1 && (read < n || (wrong > 0 && !haveParted))) run.flag();
    },
    ask: (guesses) => (haveParted ||= guesses.ours !== guesses.theirs),
  });
  run.show(
    {
      title: 'Each guess, unpacked into data',
      caption: 'A row is all that N has: the values of its last guess, and one new datum.',
      view: staircase(moves),
    },
    {
      title: 'M with all the data, and N without',
      caption: 'While M is consistent, the two patterns are the same.',
      view: above(['M', outputLanes(theirs, { most: 3 })], ['N', outputLanes(outputs, { most: 3 })]),
    },
  );
}
