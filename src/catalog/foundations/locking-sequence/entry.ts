import { defineEntry, learnerParameter, onText, shelf, target, text, textSource } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

export default defineEntry({
  title: 'Locking sequences',
  kind: 'duel',
  sources: ['Blum and Blum 1975', 'Gao 2012, Definition 7'],
  order: 5,
  blurb:
    'Whoever learns a set can be shown a few of its members, after which nothing from the set changes their mind.',
  statement: tex`If $M$ [[Ex|explanatorily learns]] $L$, there is a [[locking|locking sequence]]: a string $\sigma$ over $L$ such that $M(\sigma)$ is correct, and $M(\sigma\tau) = M(\sigma)$ for all $\tau$ over $L$.`,
  idea: tex`Try your hardest to make the learner change its mind, using only members of $L$. If you always succeed, you have written a text on which it fails. So you get stuck, and the string at which you do is the lock.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The proof of the locking lemma asks whether some extension changes the learner’s mind, which no program can decide. We try up to six extensions a stage, so a lock is always provisional. Every extension gets its turn, but a long one may wait exponentially long.',
    },
    {
      kind: 'not run',
      text: 'Definition 7 of the thesis has a weaker lock for partial learners: from every extension, the learner can be steered back to its guess. This entry searches only for the classical lock. The duel against confidence in Theorem 27 searches for the weaker one.',
    },
  ],
  notable: 'a mind change is forced',
  cost: 'The learner is asked about at most seven strings a stage, whose length grows with the stage, so the run is up to quadratic.',
  parameters: {
    opponent: learnerParameter(
      'Learner M',
      'M',
      'It is asked about strings of members of the target, and pauses.',
      OPPONENTS,
    ),
    target: target('set', 'This is $L$.'),
    text: text('set'),
    shelf: shelf('set', 'Programs that the learner may name.'),
  },
  presets: [
    {
      name: 'a lock',
      about: tex`The learner guesses that the least unseen number is the gap. Once $\sigma$ holds $0$ to $3$, no member of $L$ can move it.`,
      values: { opponent: 'least gap', target: 'N - {4}', text: 'ascending', shelf: 'N' },
      stages: 80,
      pointAt: 20,
    },
    {
      name: 'no lock',
      about: 'This learner only repeats its data. On an infinite set a new member always moves it.',
      values: { opponent: 'cautious', target: 'evens' },
      stages: 80,
      pointAt: 16,
    },
    {
      name: 'not on this text',
      about: tex`On $0, 1, 2, \dots$ the learner never changes its mind, yet no prefix of that text locks it. A lock needs a repeat.`,
      values: { opponent: 'upset by a repeat', target: 'N' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'stuck but wrong',
      about:
        'Nothing moves this learner, but its guess is wrong. That is no locking sequence, and it does not learn the set.',
      values: { opponent: 'stubborn', target: 'evens' },
      stages: 60,
      pointAt: 10,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If $M$ learns $L$, then $\sigma$ comes to rest with a correct guess. If it does not, $\sigma$ may rest on a wrong one, or never rest.`,
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), construction, values.opponent);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
