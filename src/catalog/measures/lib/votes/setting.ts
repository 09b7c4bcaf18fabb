// The set-up and the opening lines that the three votes on coins have in common.
import type { Run } from '../../../../kit/charts';
import { learnerParameter, onText, textSource } from '../../../../kit/entry';
import type { Note, Option, TextPlan } from '../../../../kit/entry';
import type { Construction, Learner, OnText, Term } from '../../../../kit/mathematics';
import { hyp, line, plural, tex, type Proof } from '../../../../kit/words';
import { percent } from '../mass';
import { measureShelf, realInput } from '../parameters';
import { MOST_ROUNDS, type CoinVote } from './coin-vote';

export const voteParameters = (library: readonly Required<Option>[]) => ({
  opponent: learnerParameter('Learner V', 'V', 'It reads bits, and guesses indices of measures.', library),
  ...realInput,
  shelf: measureShelf('The measures that small guesses name.'),
});

export const VOTE_COST = `Round n steps every state of V twice, and works out n exact weights of about n² bits. So time grows with about the fourth power of the rounds. Capped at ${MOST_ROUNDS} rounds and 2,048 states, which is 11 rounds if no states merge.`;

export const COINS_NOTE: Note = {
  kind: 'ours',
  text: tex`The theorem allows any suitable computable map $f$ from reals to measures, and asks its hypothesis only on an [[effectively-closed|effectively closed]] set of reals. We run the map of section 4.1 on all reals, which gives each [[coin-coding|its coin]]. Our programs give exact rational masses, so only an eventually periodic real has a coin with an index.`,
};

export const INCLUSION_NOTE: Note = {
  kind: 'misprint',
  text: 'The neighbourhoods of a computable map shrink as the prefix grows. Definition 2.1 prints that inclusion the other way round.',
};

export const opening: Proof<CoinVote['round']> = {
  read: line(
    tex`In round $n$, read enough of $Z$ to know how $f(Z)$ weighs the strings of length $n$, to within $2^{-n}$ in all. In a run, $f(Z)$ is [[coin-coding|its coin]].`,
    ({ n, ball }) => `Round ${n}: after ${plural(ball.length, 'bit')} of $Z$, the bias is ${ball.name()}.`,
  ),
  vote: line(
    tex`Each string $\tau$ of length $n$ votes for the index $V(\tau)$, with its mass as its weight.`,
    ({ n, states, leader, weight }) =>
      `The $2^{${n}}$ strings leave $V$ in ${plural(states, 'state')}. The heaviest index is ${hyp(leader)}, with ${percent(weight)}.`,
  ),
};

/** The driver of a learner that reads the real Z and polls V. */
export function onReal<Setting, Made extends Construction<void>>(
  run: Run,
  values: { opponent: Learner; target: Term; text: TextPlan },
  learner: (given: OnText, voter: Learner, setting: Setting) => Made,
  setting: Setting,
) {
  run.tape.label = 'real Z';
  return onText(run, textSource('function', values.text, values.target), learner, values.opponent, setting);
}
