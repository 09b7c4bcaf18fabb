import { Conjectures, Diagram, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource } from '../../../kit/entry';
import type { Nat, Sequence, Work } from '../../../kit/mathematics';
import { BC, EX } from '../../../kit/verdicts';
import { hyp, line, plural, tex } from '../../../kit/words';
import { heaviest } from '../lib/votes/coin-vote';
import { addTo, Census } from '../lib/votes/electorate';
import { percent, share } from '../lib/mass';
import { unpadded } from '../lib/measure';
import type { VoteValues } from '../lib/votes/setting';
import { VoteTree } from '../lib/votes/tree';
import { claimFor, type Level } from './verdicts';
import { PredictingMind, type Goal } from './learner';
import { COLUMNS, firstBits, predictions, VOTE_KEY, voteColumns } from './charts';

export const proof = {
  forward: line(tex`The $\mu_Z$ are [[orthogonal]], so Theorem 1.6 leads from reals to measures.`),
  ask: line(
    tex`Conversely, ask a weak learner $V$ about $Z{\upharpoonright}n$ with all $2^n$ strings of tosses.`,
    (n: number, bit: number, states: number) =>
      `$Z(${n - 1}) = ${bit}$. The $2^{${n}}$ branches leave $V$ in ${plural(states, 'state')}.`,
  ),
  vote: line(
    tex`Each guess votes for the next bit to which it gives a chance above $1/2$. In the end a right guess votes for $Z(n)$.`,
    (n: number, zero: number, one: number) =>
      `For $Z(${n})$, ${percent(zero)} of the branches vote 0 and ${percent(one)} vote 1.`,
  ),
  copy: line(
    tex`The program $g(\rho)$ copies $\rho$, and then follows two-thirds majorities. For BC, output $g(Z{\upharpoonright}n)$.`,
    (n: number, index: number) =>
      `Copy all ${plural(n, 'bit')} seen, and leave the rest to the vote: output ${hyp(index)}.`,
  ),
  settle: line(
    tex`For EX, output $g(Z{\upharpoonright}n_0)$ for the least $n_0$ since which $5/6$ have kept their guess and never more than $1/6$ have voted amiss.`,
    (steady: number, sound: number, printed: boolean, index: number) =>
      `${printed ? 'Two thirds' : 'Five sixths'} have kept their guess since level ${steady}, and ${printed ? 'no output after' : 'the votes are sound from'} level ${sound}${printed ? ' is refuted' : ''}. Output ${hyp(index)}.`,
  ),
  total: line(tex`$n_0$ settles. The steady guesses are total, so $2/3$ vote for each later bit of $Z$.`),
};

export function* construct(run: Run, values: VoteValues & { goal: Goal }): Work<string> {
  const { machine } = run;
  const { goal } = values;
  const source = textSource('function', values.text, values.target);
  const nextBit = run.read(source);
  run.tape.label = 'real Z';
  const mind = new PredictingMind(values.opponent, machine, goal);
  const { levels } = mind.ballots.electorate;
  const [outputs, leaders, columns] = [
    new Conjectures(run),
    new Conjectures(run, 'opponent'),
    new Diagram(run),
  ];
  const tree = new VoteTree(run, levels[0][0], (e) => unpadded(machine, e));
  const reals = new Variable<Sequence>(run);
  // An output may take a vote over thousands of branches, which is too slow to do while drawing.
  const computed = new Map<number, Nat[]>();
  const sizes = new Census(0, function* () {
    return 0;
  });
  run.show(
    {
      title: 'V’s guesses on every string of tosses',
      caption: 'A level is one bit of Z and then one toss. Width is mass, and colour is the guess.',
      view: tree.view,
    },
    {
      title: 'The vote on each bit of Z',
      caption: 'A gap at the top is branches that have not answered.',
      view: columns.view(COLUMNS + 2, 12, VOTE_KEY),
    },
    {
      title: 'What the latest outputs compute',
      caption: 'Their first twelve bits. A row ends where its program has not answered in time.',
      view: predictions(outputs, reals, computed),
    },
  );
  columns.draw(voteColumns([]));
  const states = new Variable<Level>(run);
  run.check(outputs, source, [goal === 'BC' ? BC : EX], claimFor(goal, source, outputs, states));

  for (let previous; ; yield run.endStage()) {
    const bit = yield* nextBit();
    if (bit === undefined) return TEXT_ENDS;
    const index = yield* mind.next(bit);
    const n = run.stage + 1;
    const { counts } = mind;
    const { votes, whole } = counts[n - 1];
    const weights = new Map<number, bigint>();
    const wards = [];
    for (const bloc of levels[n].toSorted((a, b) => a.index - b.index)) {
      const branches = (yield* sizes.of(bloc)).get(0)!;
      addTo(weights, bloc.index, branches);
      wards.push({
        index: bloc.index,
        share: share(branches, whole),
        label: percent(share(branches, whole)),
      });
    }
    tree.add(wards.length, wards, 0.5);
    leaders.add(heaviest(weights)!);
    reals.set((reals.at() ?? machine.empty).append(bit));
    yield run.at(proof.ask, n, bit, wards.length);

    columns.draw(() => voteColumns(counts));
    yield run.at(proof.vote, n, share(votes[0], whole), share(votes[1], whole));

    if (!computed.has(index)) computed.set(index, yield* firstBits(machine.scratch(), index));
    states.set({ real: reals.at()!, counts, steadySince: mind.steadySince });
    outputs.add(index);
    if (index !== previous) run.flag();
    previous = index;
    if (goal === 'BC') yield run.at(proof.copy, n, index);
    else yield run.at(proof.settle, mind.steadySince, mind.soundSince, goal !== 'EX', index);
  }
}
