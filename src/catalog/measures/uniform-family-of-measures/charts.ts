import { Curves, Variable, type Followed, type Viewer } from '../../../kit/charts';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import { signed } from '../lib/deficiency';
import { costOf, type FamilyMember, type learner } from './learner';

const ROWS = 11;
/** In bytes. */
const RANKING = 150;

interface CostRanking {
  best: number;
  least: number;
  examined: number;
  /** The learner's own list, which only grows. */
  members: readonly FamilyMember[];
  /** The costs of the members around the best, from the place `first` on. */
  first: number;
  around: number[];
}

function rankingOf(members: FamilyMember[], best: FamilyMember): CostRanking {
  const first = Math.max(0, Math.min(best.place - 3, members.length - ROWS));
  const around = members.slice(first, first + ROWS).map(costOf);
  return { best: best.place, least: costOf(best), examined: members.length, members, first, around };
}

function costs(rankings: Variable<CostRanking>): Viewer {
  return (look) => {
    const {
      best = 0,
      least = 0,
      examined = 0,
      members = [],
      first = 0,
      around = [],
    } = rankings.at(look.step) ?? {};
    const rows = around.map((cost, i) => ({ ...members[first + i], cost }));
    const reach = Math.max(12, 2 * least);
    return {
      kind: 'bars',
      axis: 'cost',
      reach,
      threshold: { value: least, label: 'least cost' },
      rows: rows.map(({ place, index, cost }) => ({
        label: look.mention(index).name,
        paint: look.paint(index),
        value: Math.min(cost, reach),
        pale: place,
        text: `${place} + ${signed(cost - place)}`,
        current: place === best,
      })),
      more: `the rest: ${examined} or more`,
      key: [
        { label: 'place in the family', tone: 'faint', glyph: 'box' },
        { label: 'deficiency', tone: 'grey', glyph: 'box' },
      ],
    };
  };
}

export function drawCharts(moves: Followed<typeof learner>): void {
  const { run } = moves;
  const curves = new Curves(run, 'costs');
  const rankings = new Variable<CostRanking>(run);
  const winners = new Variable<number[]>(run);
  const drawn: number[] = [];
  moves.on({
    costs({ members, best }) {
      const changed = members.filter((member) => costOf(member) !== drawn[member.place]);
      for (const member of changed) {
        const { place, index } = member;
        if (place >= drawn.length)
          curves.declare(place, { label: run.machine.name(index), ink: index, stroke: 'step' });
        drawn[place] = costOf(member);
        curves.add(place, Math.min(drawn[place], OFF_THE_CHART));
      }
      if (changed.length === 0) return;
      rankings.set(rankingOf(members, best));
      run.machine.memory.book(RANKING);
    },
    output({ place }) {
      const before = winners.at() ?? [];
      if (place !== before[0]) winners.set([...new Set([place, ...before])].slice(0, 5));
    },
  });
  moves.flagMindChanges();
  run.show(
    {
      title: 'Place plus deficiency',
      caption: 'The dark part only grows. Long bars are cut short. The diamond marks the output.',
      view: costs(rankings),
    },
    {
      title: 'The costs of the latest outputs',
      caption: 'A wrong member climbs away, and the next cheapest takes over.',
      view: (look) => {
        const to = Math.max(12, 2 * (rankings.at(look.step)?.examined ?? 0));
        const view = curves.view({ y: { label: 'cost', to }, only: () => winners.at(look.step) ?? [] });
        return cutOff(view)(look);
      },
    },
  );
}
