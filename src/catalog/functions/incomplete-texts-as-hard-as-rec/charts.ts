import { above, grid, outputLanes } from '../../../kit/charts';
import type {
  CellStyle,
  Conjectures,
  FollowedOnText,
  GridCell,
  GridRow,
  Tape,
  Viewer,
} from '../../../kit/charts';
import { OPPONENT, upTo } from '../../../kit/mathematics';
import { indexName, numeral } from '../../../kit/words';
import type { learner } from './learner';

const PLACES = 15;

/** The first places of the data, of what M is shown, of the twin and of the two latest guesses. */
function relay(tape: Tape, theirs: Conjectures, outputs: Conjectures, twin?: number): Viewer {
  return (look) => {
    const data = tape.tail(Math.min(look.step, look.trace.stepAt({ stage: PLACES - 1 })), PLACES);
    const latest = (channel: Conjectures) => {
      const length = channel.outputs.lengthAt(look.step);
      return length > 0 ? channel.indexAt(length - 1) : undefined;
    };
    const places = upTo(PLACES);
    const programRow = (id: string, label: string, e: number | undefined, atZero: CellStyle): GridRow => ({
      id,
      label: e === undefined ? label : `${label} ${indexName(e)}`,
      ink: e,
      cells: places.map((x) => {
        if (e === undefined) return undefined;
        const value = look.observer.value(e, x);
        const text = value === undefined ? '?' : numeral(value);
        const contradicts = x > 0 && x < data.length && value !== undefined && value !== data[x];
        return contradicts ? [text, 'bad', 'solid'] : [text, e, x === 0 ? atZero : 'plain'];
      }),
    });
    const dataCells = data.map((value): GridCell => [numeral(value), 'ink', 'tint']);
    const [guess, output] = [latest(theirs), latest(outputs)];
    return grid(look, {
      rowAxis: 'x =',
      columns: places.map((x) => ({ label: String(x), marked: x === 0 })),
      rows: [
        { id: 'data', label: 'the data', cells: dataCells },
        { id: 'shown', label: 'M is shown', cells: [['#', 'grey', 'solid'], ...dataCells.slice(1)] },
        programRow('twin', twin === undefined ? 'twin unknown' : 'the twin,', twin, 'frame'),
        programRow('guess', 'M says', guess, 'struck'),
        programRow('output', 'output', output, 'solid'),
      ],
      key: [
        { label: 'hidden from M', tone: 'accent', glyph: 'box' },
        { label: 'contradicts the data', tone: 'bad', glyph: 'box' },
        { label: '? no value seen', tone: 'grey' },
      ],
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>, twin?: number): void {
  const { run } = moves;
  const theirs = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  moves.flagChanges({ patch: ({ guess }) => guess });
  moves.flag('blame');
  run.show(
    {
      title: 'From the data to M and back',
      caption: 'M cannot tell f from its twin, since they differ only in the hidden column.',
      view: relay(run.tape, theirs, outputs, twin),
    },
    {
      title: 'M’s guesses, and the outputs',
      caption: 'The two patterns are the same.',
      view: above(
        ['M', outputLanes(theirs, { most: 2 })],
        ['the new learner', outputLanes(outputs, { most: 2 })],
      ),
    },
  );
}
