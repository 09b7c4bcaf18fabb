import { raster, timeline } from '../../../kit/charts';
import { choice, defineEntry, forAdversary, forLearner, inDuel, onText, text } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { CLASS_CONSISTENT, CONFIDENT, EX } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { escapeCharts } from '../lib/collisions/charts';
import { forkView } from '../lib/collisions/fork-view';
import { FOR_LEAST_VALUE, forFirstZero, judgeEscapes } from '../lib/collisions/verdicts';
import { half, opponentParameter, smallShelf } from '../lib/learner-half';
import { firstZeroBackground, leastValueBackground } from '../lib/membership';
import { SHELF_OF_THREE } from '../lib/opponents';
import { indexedSource, shelfTarget, shelfWithTarget } from '../lib/shelf-target';
import { argument } from './argument';
import { adversary, learner } from './construction';
import { proof } from './proof';

const TARGETS = ['me() + abs(6 - x)', 'self: x + 1', 'self, 2, 7, 1, (0)*', '2, 5, 0, 4, (1)*'].map(
  (name) => ({ name }),
);

export default defineEntry({
  title: 'Two functions, one guess',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 45', 'Gao 2012, Claim 46'],
  order: 45,
  blurb: 'A double fixed point turns any two strings that share a guess into members of the class.',
  statement: tex`Some class has an [[Ex|explanatory]] learner that converges on every input, and yet has no [[class-consistent|class consistent partial learner]].`,
  idea: tex`If two strings that the adversary tries share a guess, it can still make both into members. A learner that is consistent on the class must therefore give them different guesses. Then its guesses can be pushed up for ever, on a member.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Proof 1 first shows by contradiction that two strings share a guess (Claim 46), and then searches for them. We run both as one search, which ends in such a pair or builds the claim’s $\varphi_i$.`,
    },
    {
      kind: 'ours',
      text: tex`The printed proof 2 diagonalises against small indices within a computable time bound. We use escape or collide on strings without zeros, so that both proofs share one adversary.`,
    },
    {
      kind: 'misprint',
      text: tex`In Claim 46 the least suitable value $y$ is to be taken among those $\ge e$, so that $e$ stays the least value. In proof 2 the strings that define $F(x)$ should have the places $0, \dots, x$, and not $1, \dots, x$.`,
    },
  ],
  notable: 'an escape needs more than one try, two values collide, or the learner changes its mind',
  cost: 'The questions to N at one place are at most the bound plus two. The learners are linear.',
  relations: [
    {
      domain: 'functions',
      left: 'ConfEx',
      is: 'separated',
      right: 'ClassConsPart',
      witness: 'the functions whose least value is an index of theirs',
    },
  ],
  playable: 'strings',
  parameters: {
    proof: choice('Proof', 'Each proof has its own class.', {
      'least value': 'Proof 1: the least value of f is an index of f.',
      'first zero': 'Proof 2: self-describing without zeros, or zero from the first zero on.',
    }),
    half: half(),
    opponent: forAdversary(opponentParameter()),
    target: forLearner(shelfTarget('', TARGETS)),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'double fixed point',
      about: tex`Proof 1. Two strings share a guess, and their tails make them $\varphi_a$ and $\varphi_b$. Our learner gets both right.`,
      values: {
        proof: 'least value',
        half: 'adversary',
        opponent: 'short memory',
        target: TARGETS[0].name,
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 30,
      pointAt: 12,
    },
    {
      name: 'no pair',
      about: tex`Proof 1. No two strings share a guess, so $\varphi_i$ grows for ever and the guesses run away.`,
      values: { opponent: 'tables' },
      stages: 60,
      pointAt: 14,
    },
    {
      name: 'zeros after the fork',
      about:
        'Proof 2, against its own learner. It collides, and both strings join the class when zeros follow.',
      values: { proof: 'first zero', opponent: 'first value or table' },
      stages: 30,
      pointAt: 8,
    },
    {
      name: 'the least value',
      about: 'The learner of proof 1. It converges, but its guesses on the way down do not fit the data.',
      values: { half: 'learner' },
      stages: 40,
      pointAt: 11,
    },
    {
      name: 'the first zero',
      about: tex`The learner of proof 2 on a member of $L$. It trusts $f(0)$, wrongly, until the first zero.`,
      values: { proof: 'first zero', half: 'learner', text: '1, 1, 4, 2, (0)*' },
      stages: 40,
      pointAt: 9,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? shelfWithTarget(values) : values.shelf),
  predict: (values) =>
    values.half === 'adversary'
      ? tex`If $N$ always answers, then on some member of the class it is inconsistent or has no recurring index.`
      : tex`The guesses converge on every input, and to a correct index if ${values.proof === 'least value' ? 'the least value of $f$ is an index of $f$' : '$f$ is in $L$'}.`,
  construct(run, values) {
    const isFirst = values.proof === 'least value';
    if (values.half === 'learner') {
      const source = indexedSource(values);
      const reading = onText(run, source, learner, values.proof);
      const outputs = reading.outputs();
      reading.flagMindChanges();
      run.show(
        {
          title: 'The guesses against the target',
          caption: 'A guess that is wrong at a place up to its own stage is inconsistent.',
          view: raster(outputs, source, { places: () => upTo(12) }),
        },
        { title: 'Guesses against time', caption: 'They settle on every input.', view: timeline(outputs) },
      );
      const background = isFirst ? leastValueBackground(source) : firstZeroBackground(source);
      run.check(outputs, source, [EX, CONFIDENT], background);
      run.check(outputs, source, [CLASS_CONSISTENT], { inClass: background.inClass });
      return reading;
    }
    const duel = inDuel(run, values.opponent, adversary, values.proof);
    const { scenes, tries, heights } = escapeCharts(duel);
    run.show(
      {
        title: 'The text, and two strings that meet in one guess',
        caption: 'After a collision, a tail makes each of the two strings a member of the class.',
        view: forkView(scenes),
      },
      heights,
      tries,
    );
    judgeEscapes(
      duel,
      isFirst
        ? FOR_LEAST_VALUE
        : forFirstZero('With zeros both texts are in $L$, and $N$ is inconsistent on one.'),
    );
    return duel;
  },
});
