import { Conjectures, Curves, Variable, type Run, type Viewer } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { hyp, line, plural, tex } from '../../../kit/words';
import { checkFit } from '../lib/judging/check-fit';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import { DAMNING, NEVER_CERTIFIED, signed } from '../lib/deficiency';
import type { Measure } from '../lib/measure';
import { BITS_END, readSample, type Sample } from '../lib/sample';
import { costOf, LeastCostMind, type Family } from './learner';
import { membership } from './verdicts';

const ROWS = 11;
const MISFIT = `The output’s deficiency is above ${DAMNING}. On its own samples, that has a chance below $2^{-${DAMNING}}$.`;

export const proof = {
  read: line(
    tex`Let $D_e$ be the worst [[deficiency]] of the $e$-th member on a prefix of the sample, and $e + D_e$ its *cost*.`,
    (n: number, ones: number, length: number) =>
      `The sample has ${plural(n, 'bit')}, with ${plural(ones, 'one')}. Its shortest code takes ${length} bits.`,
  ),
  widen: line(
    tex`A cost is at least $e$, so only the members before the best cost so far need a look.`,
    (count: number) =>
      `No member examined is cheap enough to stop there. The search now covers the first ${plural(count, 'member')}.`,
  ),
  output: line(
    'Output the first member of least cost.',
    (index: number, place: number, worst: number) =>
      `The cheapest is member ${place}, at cost $${place} + ${worst}$. Output ${hyp(index)}.`,
  ),
  bounded: line(
    tex`If the sample is [[random-real|random]] for some member, that member’s cost has a bound $c$. Only the first $c + 1$ ever compete.`,
  ),
  settles: line(
    'Costs never fall, so each of these settles or passes the bound. The winner’s deficiency stays finite: the sample is random for it.',
  ),
};

interface Standing {
  best: number;
  least: number;
  examined: number;
  /** The members around the best. */
  rows: { place: number; index: number; cost: number }[];
}

function standingOf({ members, best }: LeastCostMind): Standing {
  const first = Math.max(0, Math.min(best.place - 3, members.length - ROWS));
  const rows = members
    .slice(first, first + ROWS)
    .map((member) => ({ place: member.place, index: member.index, cost: costOf(member) }));
  return { best: best.place, least: costOf(best), examined: members.length, rows };
}

function costs(standings: Variable<Standing>): Viewer {
  return (look) => {
    const { best = 0, least = 0, examined = 0, rows = [] } = standings.at(look.step) ?? {};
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

export function* construct(run: Run, sample: Sample, target: Measure, family: Family): Work<string> {
  const { nextBit, origin } = readSample(run, sample, target);
  const mind = new LeastCostMind(run.machine, family);
  const [outputs, curves] = [new Conjectures(run), new Curves(run, 'costs')];
  const standings = new Variable<Standing>(run);
  const winners = new Variable<number[]>(run);
  run.show(
    {
      title: 'Place plus deficiency',
      caption: 'The dark part only grows. Long bars are cut short. The diamond marks the output.',
      view: costs(standings),
    },
    {
      title: 'The costs of the latest outputs',
      caption: 'A wrong member climbs away, and the next cheapest takes over.',
      view: (look) => {
        const to = Math.max(12, 2 * (standings.at(look.step)?.examined ?? 0));
        return cutOff(curves.view({ y: { label: 'cost', to }, only: () => winners.at(look.step) ?? [] }))(
          look,
        );
      },
    },
  );
  checkFit(
    run,
    outputs,
    origin,
    'EX',
    membership(origin, family, outputs, (step) => standings.at(step)!.least),
  );

  const drawn: number[] = [];
  for (let ones = 0, previous; ; yield run.endStage()) {
    const bit = yield* nextBit();
    if (bit === undefined) return BITS_END;
    const index = yield* mind.next(bit);
    const { members, best, deficiencies } = mind;
    const examined = drawn.length;
    const changed = members.filter((member) => costOf(member) !== drawn[member.place]);
    for (const member of changed) {
      const { place } = member;
      if (place >= examined)
        curves.declare(place, { label: run.machine.name(member.index), ink: member.index, stroke: 'step' });
      curves.add(place, Math.min((drawn[place] = costOf(member)), OFF_THE_CHART));
    }
    if (changed.length > 0) standings.set(standingOf(mind));
    yield run.at(proof.read, run.stage + 1, (ones += bit), deficiencies.codeLength(run.stage + 1));
    if (members.length > examined) yield run.at(proof.widen, members.length);

    outputs.add(index);
    if (best.trial.worst > DAMNING) run.find('randomness', 'unsettled', MISFIT);
    else run.find('randomness', 'provisional', NEVER_CERTIFIED);
    if (index !== previous) {
      run.flag();
      winners.set([...new Set([best.place, ...(winners.at() ?? [])])].slice(0, 5));
    }
    previous = index;
    yield run.at(proof.output, index, best.place, best.trial.worst);
  }
}
