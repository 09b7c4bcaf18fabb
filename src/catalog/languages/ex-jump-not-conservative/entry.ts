import {
  choice,
  defineEntry,
  follow,
  learnerParameter,
  onText,
  program,
  stepsPerStage,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { PeriodicSet, STEPS } from '../../../kit/mathematics';
import { named } from '../../../kit/parsing';
import { exactTarget } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawTest } from './charts';
import { E, wholeSet } from './commitment';
import { construction } from './construction';
import { approximated, declared } from './learner';
import { OPPONENTS } from './opponents';
import { proof } from './proof';
import { isInClass, judgeDuel, judgeTest } from './verdicts';

const IF_GIVEN = { key: 'origin', is: ['given'] };

export default defineEntry({
  title: 'A second jump goes beyond conservative learning',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 30'],
  order: 30,
  blurb: 'A conservative learner must know when it is past the last hole, and that is too much to know.',
  statement: tex`The sets $\{e\} \oplus (W_e \cup D)$, with $W_e$ [[cofinite]] and $D$ finite, and the sets $\{e\} \oplus \mathbb N$ form a class that is [[Ex]] with the [[oracle]] $K'$, but not [[conservative|conservatively partially learnable]].`,
  idea: tex`With $K'$ a learner can find the last hole of $W_e$ in the limit, and then only watches which holes the data fill. A conservative learner must say $\{e\} \oplus \mathbb N$ at some point, and may do so only when no hole is left to come. That point would tell $K'$ outright whether $W_e$ is cofinite.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`Our copy of Theorem 30 has lost the prime of $K'$. Where the printed learner compares the data with $W_e$, we count $z$ as seen when $2z + 1$ is.`,
    },
    {
      kind: 'ours',
      text: tex`The thesis ends Theorem 30 in a comparison of degrees. On a set $W_e$ of your choice, a run applies its test with a stage approximation of $k$, and the learner may well pass. The duel is ours: it combines the usual reduction to cofiniteness with the recursion theorem, and so builds an $e$ on which the learner fails.`,
    },
  ],
  notable: 'M changes its mind, or the point k or its hole changes',
  cost: 'M′ is asked twice a stage. The test is linear once M′ has committed itself, and quadratic while it has not.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex[K′]',
      is: 'separated',
      right: 'ConsvPart',
      witness: 'the sets {e} ⊕ (Wₑ ∪ D) with Wₑ cofinite, and {e} ⊕ ℕ',
    },
  ],
  parameters: {
    opponent: learnerParameter(
      'Learner M′',
      'M′',
      tex`It is shown $2e, 1, 3, 5, \dots$. Index 1 is $\{e\} \oplus \mathbb N$.`,
      OPPONENTS,
    ),
    origin: choice('Where Wₑ comes from', "Only a set built against $M'$ is sure to defeat it.", {
      given: 'You choose it. M learns with the oracle, and M′ is put to the thesis’s test.',
      built: 'The adversary builds it against M′, as a fixed point.',
    }),
    set: { ...program('Set Wₑ', 'set', 'It is index $e = 0$.'), when: IF_GIVEN },
    oracle: {
      ...choice('Oracle', "What stands in for $K'$.", {
        declared:
          'The facts that the notation of the set gives. For a program there are none, and it is approximated.',
        approximated: 'What the set has listed so far.',
      }),
      when: IF_GIVEN,
    },
    target: { ...target('set', 'The right half of what $M$ is to learn.'), when: IF_GIVEN },
    text: { ...text('set'), when: IF_GIVEN },
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'a hole above k',
      about: tex`$M'$ commits itself after four members in a row, and the hole at 13 is still to come. $M$ is told about it.`,
      values: {
        opponent: 'wait for a long run',
        origin: 'given',
        set: 'N - {1, 3, 4, 13}',
        oracle: 'declared',
        target: 'N - {1, 13}',
        text: 'shuffled 3',
        steps: String(STEPS),
      },
      stages: 100,
      pointAt: 32,
    },
    {
      name: 'all holes below k',
      about: tex`On $2e, 1, 3, \dots$ this $M'$ waits long enough, and passes the test. On a text for the target it overshoots all the same.`,
      values: { set: 'N - {1, 3, 4}', target: 'N - {3}' },
      stages: 100,
      pointAt: 24,
    },
    {
      name: 'a coinfinite set',
      about: tex`With this $e$ the class holds only $\{e\} \oplus \mathbb N$. $M'$ must name it all the same, so $k$ exists.`,
      values: { opponent: 'commit at 6', set: 'evens', target: 'N' },
      stages: 100,
      pointAt: 20,
    },
    {
      name: 'a slow member',
      about: tex`Without a true oracle, 9 looks like a hole until $W_e$ lists it at stage 29. The answer is retracted, and the case with it.`,
      values: {
        opponent: 'commit at 6',
        set: 'N - {1, 3}, 9 at 300',
        oracle: 'approximated',
        target: 'N - {1}',
      },
      stages: 100,
      pointAt: 40,
    },
    {
      name: 'no commitment',
      about: tex`A learner that never says more than the data overshoots nothing, and learns nothing here.`,
      values: { opponent: 'never commit' },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'a set built against N',
      about: tex`Conjecture 2 gains for a while and stalls. Conjecture 6 never stalls, so its hole is the last that stays.`,
      values: { origin: 'built', opponent: 'a near miss' },
      stages: 60,
      pointAt: 22,
    },
    {
      name: 'no conjecture gains',
      about: tex`No hole is ever filled. This $M'$ overshoots nothing, and never names $\{e\} \oplus \mathbb N$.`,
      values: { origin: 'built', opponent: 'never commit' },
      stages: 60,
      pointAt: 12,
    },
  ],
  shelf: (values) => (values.origin === 'built' ? [] : [named(values.set, 'Wₑ'), wholeSet(E)]),
  predict(values) {
    if (values.origin === 'built')
      return tex`$M'$ never names $\{e\} \oplus \mathbb N$, or $W_e$ ends up cofinite and $M'$ overshoots a set of the class.`;
    const inClass = isInClass(
      values.set.exact?.(() => undefined),
      exactTarget(textSource('set', values.text, values.target)),
    );
    const rest = "$M'$ fails on some $e$, which need not be this one.";
    if (inClass === undefined)
      return `With true answers, $M$ settles on the target if that is in the class. ${rest}`;
    return inClass
      ? `The target is in the class, so with true answers $M$ settles on it. ${rest}`
      : `The target is outside the class, so nothing is promised of $M$. ${rest}`;
  },
  construct(run, values) {
    const { opponent, steps } = values;
    if (values.origin === 'built') {
      const duel = follow(run, adversary, opponent, steps);
      drawDuel(duel);
      judgeDuel(duel);
      return duel;
    }
    const exact = run.machine.exact(E);
    const known = values.oracle === 'declared' && exact instanceof PeriodicSet ? exact : undefined;
    const oracle = known ? declared(known) : approximated(run.machine, E, steps);
    const moves = onText(
      run,
      textSource('set', values.text, values.target),
      construction,
      oracle,
      opponent,
      steps,
    );
    drawTest(moves, oracle, known !== undefined);
    judgeTest(moves, known);
    return moves;
  },
});
