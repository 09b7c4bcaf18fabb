import { grid, memberCell, outputLanes } from '../../../kit/charts';
import type { FollowedOnText, GridCell, Variable, Viewer } from '../../../kit/charts';
import { pairNat, upTo } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { FAMILY, hasSeen, MOST_TOLD, qualifies } from './learner';
import type { Candidacy, Examined, learner } from './learner';

const PLACES = upTo(19);

const reason = ({ lacks, awaits }: Candidacy) =>
  lacks !== undefined ? `lacks ${lacks}` : awaits !== undefined ? `waits for ${awaits}` : 'chosen';

function sandwich(stages: Variable<Examined>): Viewer {
  return (look) => {
    const examined = stages.at(look.step);
    const sets = examined?.sets ?? [];
    const isSeen = (x: number) => examined !== undefined && hasSeen(examined, x);
    const rowOf = ({ i, lacks, tellTale }: Candidacy) => ({
      label: `L${subscript(i)}`,
      cells: PLACES.map((x): GridCell => {
        if (x === lacks) return ['✕', 'bad', 'solid'];
        if (tellTale?.has(x)) return ['T', isSeen(x) ? 'good' : 'warn', 'solid'];
        const isMember = look.observer.value(FAMILY, Number(pairNat(i, x)));
        if (isMember === undefined) return ['?', 'warn', 'frame'];
        return isMember ? memberCell() : undefined;
      }),
    });
    const later = upTo(MOST_TOLD).slice(sets.length);
    return grid(look, {
      rowAxis: 'x =',
      columns: PLACES.map((x) => ({ label: String(x), marked: isSeen(x) })),
      rows: [
        { label: 'data', marked: true, cells: PLACES.map((x) => (isSeen(x) ? ['●', 'ink'] : undefined)) },
        ...sets.map((set) => ({ ...rowOf(set), note: reason(set), marked: qualifies(set) })),
        ...later.map((i) => ({ ...rowOf({ i }), note: 'not reached' })),
      ],
      key: [
        { label: 'tell-tale, seen', tone: 'good', glyph: 'box' },
        { label: 'tell-tale, not seen', tone: 'warn', glyph: 'box' },
        { label: 'a datum that the set lacks', tone: 'bad', glyph: 'box' },
      ],
    });
  };
}

export function drawCharts(moves: FollowedOnText<typeof learner>, stages: Variable<Examined>): void {
  moves.flagMindChanges();
  moves.run.show(
    {
      title: 'Too small, perhaps too large, or chosen',
      caption: 'Data rule out the sets that are too small. Tell-tales hold back those that may be too large.',
      view: sandwich(stages),
    },
    {
      title: 'Conjectures against time',
      caption: 'An Ex learner ends in one lane.',
      view: outputLanes(moves.outputs()),
    },
  );
}
