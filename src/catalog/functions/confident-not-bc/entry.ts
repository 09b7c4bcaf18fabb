import { defineEntry, inDuel, onText } from '../../../kit/entry';
import { BC, CONFIDENT, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { isInClass, onTrapClass, TRAP_SHELF, trapSource } from '../lib/zero-trap/parameters';
import { judgeTrap, lastTable, oneRecurring } from '../lib/zero-trap/verdicts';
import { argument } from './argument';
import { drawDuel, drawLearner } from './charts';
import { adversary, learner } from './construction';
import { proof } from './proof';

const PREDICTIONS = {
  duel: tex`$N$ fails on $\varphi_e$ if every search ends, and on $\sigma 0^\infty$ if one does not. $M$ learns the function in both cases.`,
  'finite support': 'The target has finite support, so $M$ settles on its table.',
  'self-describing':
    'A total target of this kind is self-describing. So $f(0)$ recurs, or a table if it ends in zeros, and is right.',
  outside: 'The target is outside the class. Still just one index recurs, namely $f(0)$, and it is wrong.',
  unknown:
    'Just one index recurs on any data: a table if they end in zeros, and $f(0)$ if not. It is right if they come from the class.',
};

export default defineEntry({
  title: 'A one wherever the learner expects a zero',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 35'],
  order: 35,
  blurb: 'A confident learner may change its mind at every run of zeros. A BC learner cannot afford to.',
  statement: tex`The [[self-describing]] functions together with those of [[finite-support|finite support]] are [[confident|confidently partially learnable]], but not [[BC]].`,
  idea: 'A run of zeros may go on for ever, so every learner must in the end bet that it will. The adversary waits for that bet and then writes a $1$. This ruins a BC learner, while a partial learner loses only an index that it never needs again.',
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`The second case of the printed learner asks for a value other than $0$ at some $k$ with $x < k \le n$, for every $x \le n$. We read $x \le k$, which says that $f(n) \ne 0$.`,
    },
    {
      kind: 'ours',
      text: tex`The printed adversary searches for two runs of zeros between which $N$’s guesses disagree. Ours searches only for a guess that predicts $0$, since the $1$ that follows already makes that guess wrong.`,
    },
  ],
  notable: 'N is caught or the search looks stuck; on a target, M changes its mind',
  cost: 'On a target, linear in the stages. In the duel each stage asks N once and resumes logarithmically many predictions; an N that rereads its data makes that quadratic.',
  relations: [
    {
      domain: 'functions',
      left: 'ConfPart',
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
      name: 'ever more patient',
      about: '$N$ waits longer each time before it bets on zeros. The adversary just waits with it.',
      values: { target: 'adversary', text: 'canonical', opponent: 'ever more patient', shelf: TRAP_SHELF },
      stages: 120,
      pointAt: 10,
    },
    {
      name: 'never bets',
      about: tex`$N$ sticks to $f(0)$, which waits for $N$ in turn. No prediction comes, and $N$ misses $e\,0^\infty$.`,
      values: { opponent: 'first value' },
      stages: 120,
      pointAt: 12,
    },
    {
      name: 'twice bitten',
      about: 'After two errors $N$ predicts only ones. Now the zeros go on for ever.',
      values: { opponent: 'twice bitten' },
      stages: 120,
      pointAt: 13,
    },
    {
      name: 'slow predictions',
      about: 'A guess says $0$ only after more zeros have been tried. The adversary takes those back.',
      values: { opponent: 'slow tables' },
      stages: 120,
      pointAt: 19,
    },
    {
      name: 'self-describing',
      about: 'Only $M$ runs. Each run of zeros gets a table of its own, and $f(0)$ keeps coming back.',
      values: { target: 'self, (1, 0, 0, 0, 2, 0)*' },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'finite support',
      about: 'Only $M$ runs. The last run of zeros never ends, and its table overtakes $f(0)$.',
      values: { target: '2, 7, 0, 0, 1, 8, 2, 8, (0)*' },
      stages: 200,
      pointAt: 24,
    },
    {
      name: 'outside the class',
      about: 'Confidence promises one recurring index even here. It does not promise a right one.',
      values: { target: '(1, 0)*' },
      stages: 200,
      pointAt: 24,
    },
  ],
  construct(run, values) {
    const source = trapSource(values);
    if (!source) {
      const duel = inDuel(run, values.opponent, adversary);
      drawDuel(duel, judgeTrap(duel, values.opponent));
      return duel;
    }
    const moves = onText(run, source, learner);
    const inClass = isInClass(values);
    drawLearner(moves);
    run.check(moves.outputs(), source, [CONFIDENT, PARTIAL], { inClass, waits: oneRecurring(moves) });
    run.check(moves.outputs(), source, [BC], { inClass, waits: lastTable(source) });
    return moves;
  },
});
