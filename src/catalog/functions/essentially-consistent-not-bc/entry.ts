import { defineEntry, inDuel, onText } from '../../../kit/entry';
import { BC, CLASS_CONSISTENT, ESSENTIALLY_CONSISTENT, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { isInClass, onTrapClass, TRAP_SHELF, trapSource } from '../lib/zero-trap/parameters';
import { judgeTrap, lastTable, oneRecurring } from '../lib/zero-trap/verdicts';
import { argument } from './argument';
import { drawCharts } from './charts';
import { adversary, learner } from './construction';
import { proof } from './proof';

const PREDICTIONS = {
  duel: tex`Almost all of $M$’s guesses fit the past. $N$ errs infinitely often, whether or not every search ends.`,
  'finite support':
    'The target has finite support. From the start of its last run of zeros, every guess is consistent.',
  'self-describing': 'If the program is total, the target is self-describing, and every guess is consistent.',
  outside:
    'The target is outside the class, and $f(0)$ names another function. So infinitely many guesses are inconsistent.',
  unknown:
    'Every table is consistent. The guesses $f(0)$ are consistent or finitely many, if the data come from the class.',
};

export default defineEntry({
  title: 'Right about the past, wrong about the future',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 53'],
  order: 53,
  blurb: 'Guesses can almost always fit the data seen, and still mispredict infinitely often.',
  statement: tex`The [[self-describing]] functions together with those of [[finite-support|finite support]] are [[essentially-consistent|essentially class consistently partially learnable]], but not [[BC]].`,
  idea: 'Consistency judges a guess by the data before it, and BC also by the data after it. A table always passes the first test, and fails the second whenever its run of zeros ends. The adversary of Theorem 35 makes every learner fail the second test.',
  proof,
  argument,
  notable: 'N is caught; on a target, a run of zeros starts or ends',
  cost: 'Each stage asks both learners once. An N that rereads its data makes the run quadratic.',
  relations: [
    {
      domain: 'functions',
      left: 'EssConsPart',
      is: 'separated',
      right: 'BC',
      witness: 'the self-describing functions with those of finite support',
    },
  ],
  ...onTrapClass(PREDICTIONS),
  playable: 'strings',
  playedWith: { target: 'adversary', text: 'canonical' },
  presets: [
    {
      name: 'against the adversary',
      about: 'The staircase stays green, while wrong predictions keep coming, from $M$ and from $N$.',
      values: { target: 'adversary', text: 'canonical', opponent: 'ever more patient', shelf: TRAP_SHELF },
      stages: 120,
      pointAt: 9,
    },
    {
      name: 'finitely many lapses',
      about:
        'Here $f(0)$ names the identity, which misses the data. This is why the theorem says *essentially*.',
      values: { target: '2, 1, 0, 3, 5, (0)*' },
      stages: 120,
      pointAt: 12,
    },
    {
      name: 'self-describing',
      about: 'Every guess is consistent, but each table is refuted when its zeros end.',
      values: { target: 'self, (0, 0, 3, 1)*' },
      stages: 120,
      pointAt: 12,
    },
    {
      name: 'outside the class',
      about: 'The values never settle on $0$, and $f(0)$ is no index of them. The lapses go on.',
      values: { target: '(1, 0, 0)*' },
      stages: 120,
      pointAt: 12,
    },
    {
      name: 'the search is stuck',
      about: '$N$ stops predicting zeros. Its guesses still fit the past, and miss every later value.',
      values: { opponent: 'twice bitten' },
      stages: 120,
      pointAt: 14,
    },
  ],
  construct(run, values) {
    const source = trapSource(values);
    if (!source) {
      const duel = inDuel(run, values.opponent, adversary);
      run.tape.label = 'f';
      drawCharts(duel);
      duel.flag('refute');
      judgeTrap(duel, values.opponent);
      return duel;
    }
    const moves = onText(run, source, learner, values.opponent);
    drawCharts(moves);
    moves.flagChanges({ copy: () => true, trust: () => false }, false);
    const background = { of: 'M', inClass: isInClass(values), waits: lastTable(source) };
    run.check(moves.outputs(), source, [ESSENTIALLY_CONSISTENT, CLASS_CONSISTENT, BC], background);
    if (background.inClass !== false)
      run.check(moves.outputs(), source, [PARTIAL], { ...background, waits: oneRecurring(moves) });
    return moves;
  },
});
