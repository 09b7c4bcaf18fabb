// The set-up, the opening lines and the charts that the three votes on coins have in common.
import { above, Conjectures, outputLanes, type Chart, type Run } from '../../../../kit/charts';
import { learnerParameter, textSource, type Note, type Option, type TextPlan } from '../../../../kit/entry';
import type { Learner, Term, Work } from '../../../../kit/mathematics';
import { hyp, line, plural, tex } from '../../../../kit/words';
import { realOf, type Ball } from '../coin-coding';
import { CoinVote, heaviest, MOST_ROUNDS, type Tally } from './coin-vote';
import { percent, share } from '../mass';
import { measureShelf, realInput } from '../parameters';
import { checkVote, type Theorem } from './verdicts';
import { VoteTree } from './tree';
import { VoteWeights } from './charts';

export interface VoteValues {
  opponent: Learner;
  target: Term;
  text: TextPlan;
}

export const voteParameters = (library: readonly Required<Option>[]) => ({
  opponent: learnerParameter('Learner V', 'V', 'It reads bits, and guesses indices of measures.', library),
  ...realInput,
  shelf: measureShelf('The measures that small guesses name.'),
});

export const VOTE_COST = `Each round steps every state of V twice, with weights of about n² bits. Capped at ${MOST_ROUNDS} rounds and 2,048 states, which is 11 rounds if no states merge.`;

export const COINS_NOTE: Note = {
  kind: 'ours',
  text: tex`The theorem allows any suitable computable map $f$ from reals to measures, and asks its hypothesis only on an [[effectively-closed|effectively closed]] set of reals. We run the map of section 4.1 on all reals, which gives each [[coin-coding|its coin]]. Its neighbourhoods shrink as the prefix grows; Definition 2.1 prints that inclusion the other way round. Our programs give exact rational masses, so only an eventually periodic real has a coin with an index.`,
};

export const opening = {
  read: line(
    tex`In round $n$, read enough of $Z$ to know how [[coin-coding|its coin]] weighs the strings of length $n$, to within $2^{-n}$.`,
    (n: number, ball: Ball) =>
      `Round ${n}: after ${plural(ball.length, 'bit')} of $Z$, the bias is ${ball.name()}.`,
  ),
  vote: line(
    tex`Each such string $\tau$ votes for the index $V(\tau)$, with its mass as its weight.`,
    (n: number, states: number, leader: number, weight: number) =>
      `The $2^{${n}}$ strings leave $V$ in ${plural(states, 'state')}. The heaviest index is ${hyp(leader)}, with ${percent(weight)}.`,
  ),
};

/** A vote on coins, written to a run. */
export class VoteRun {
  private readonly outputs: Conjectures;
  private readonly choices: Conjectures;
  /** The heaviest index of each round, as V's own voice. */
  private readonly leaders: Conjectures;
  readonly treeChart: Chart;
  readonly weights: VoteWeights;
  private readonly vote: CoinVote;
  private readonly tree: VoteTree;
  private readonly nextBit;

  /** `inkOf` gives the index whose colour a vote takes. */
  constructor(
    private readonly run: Run,
    values: VoteValues,
    theorem: Theorem,
    inkOf?: (index: number) => number,
  ) {
    const source = textSource('function', values.text, values.target);
    this.nextBit = run.read(source);
    run.tape.label = 'real Z';
    this.vote = new CoinVote(values.opponent, run.machine);
    this.outputs = new Conjectures(run);
    this.leaders = new Conjectures(run, 'opponent');
    this.choices = new Conjectures(run, 'measures');
    this.weights = new VoteWeights(run);
    this.tree = new VoteTree(run, this.vote.electorate.levels[0][0], inkOf);
    this.treeChart = {
      title: 'The strings and their votes',
      caption: 'Width is mass, and colour is V’s guess. A merged box shows its number of ones.',
      view: this.tree.view,
    };
    checkVote(run, source, this.outputs, this.choices, this.weights.shares, theorem);
  }

  /** Outputs the real of the measure that the round has chosen. */
  conclude(measure: number): number {
    const index = this.run.machine.claim(realOf(measure));
    this.choices.add(measure);
    this.outputs.add(index);
    return index;
  }

  /** V's heaviest guess above the measure chosen, with that many lanes for each. */
  leaderChart(caption: string, leaders: number, choices: number): Chart {
    return {
      title: 'Leader and incumbent',
      caption,
      view: above(
        ['V’s heaviest guess', outputLanes(this.leaders, { most: leaders }), leaders + 2],
        ['Incumbent, whose real is output', outputLanes(this.choices, { most: choices }), choices + 2],
      ),
    };
  }

  /** The two opening lines of a round. Undefined if a typed real has ended. */
  *round(): Work<Tally | undefined> {
    const { run, vote } = this;
    while (!vote.ready) {
      const bit = yield* this.nextBit();
      if (bit === undefined) return undefined;
      vote.read(bit);
    }
    yield run.at(opening.read, run.stage + 1, vote.ball);
    const tally = yield* vote.round();
    const { n, whole, weights, parts, states } = tally;
    const shares = new Map([...weights].map(([index, weight]) => [index, share(weight, whole)]));
    const wards = parts
      .toSorted((a, b) => a.ones - b.ones)
      .map(({ ones, ...part }) => ({ ...part, label: String(ones) }));
    this.tree.add(states, wards, share(...tally.ball.centre));
    this.weights.add(shares);
    const leader = heaviest(weights)!;
    this.leaders.add(leader);
    yield run.at(opening.vote, n, states, leader, shares.get(leader)!);
    return tally;
  }
}
