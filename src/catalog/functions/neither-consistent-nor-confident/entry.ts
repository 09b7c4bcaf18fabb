import { raster } from '../../../kit/charts';
import { choice, defineEntry, follow, inDuel, onlyWith, onText, program, text } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { BC, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { holeAtCollision } from '../lib/collisions/adversary';
import { drawHoleAtCollision } from '../lib/collisions/charts';
import { FOR_ONE_HOLE, judgeEscapes } from '../lib/collisions/verdicts';
import { describedTarget, Description, descriptionDomain } from '../lib/descriptions';
import { opponentParameter, smallShelf } from '../lib/learner-half';
import { knownSet } from '../lib/membership';
import { SHELF_OF_THREE } from '../lib/opponents';
import { argument } from './argument';
import { drawHoles } from './charts';
import { learner, markedHoles } from './construction';
import { proof } from './proof';
import { judgeHoles } from './verdicts';

const [forConsistency, forConfidence, forLearner] = ['consistency', 'confidence', 'learner'].map((part) =>
  onlyWith('part', part),
);

const WITNESS = 'the recursive extensions of φ_f(0), where that has cofinite domain';

export default defineEntry({
  title: 'Finitely many holes',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 50'],
  order: 50,
  blurb: 'One hole in a description defeats consistency, and an unknown number of them defeats confidence.',
  statement: tex`The [[recursive]] $f$ that extend $\varphi_{f(0)}$, where that has a [[cofinite]] domain, form a class with neither a [[class-consistent|class consistent]] nor a [[confident]] partial learner.`,
  idea: tex`A hole can be filled with any value, so an adversary puts one where two values share a guess. Whether the holes ever end is as hard to tell as cofiniteness, which is too hard for a confident learner. A BC learner need not tell: it just waits until the data have covered them.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The thesis refers to Theorem 49 and to the second proof of Theorem 32. We spell both arguments out for this class. The adversary of Theorem 49 runs without its shift by one place, and the markers of Theorem 32 work behind an own index at place $0$.`,
    },
    {
      kind: 'ours',
      text: tex`The BC learner is our addition. It is the one that the thesis gives for Theorem 40.`,
    },
    {
      kind: 'not run',
      text: tex`The step from the markers to non-confidence needs oracles, and is given as an argument.`,
    },
  ],
  notable:
    'the adversary needs several tries, the number of resting markers changes, or the learner changes its mind',
  cost: 'The markers are linear, and only the fifteen columns in the picture are stepped. The adversary costs as in Theorem 49.',
  relations: [
    { domain: 'functions', left: 'BC', is: 'separated', right: 'ClassConsPart', witness: WITNESS },
    { domain: 'functions', left: 'BC', is: 'separated', right: 'ConfPart', witness: WITNESS },
  ],
  playable: 'strings',
  parameters: {
    part: choice('Part', 'Which part of the proof is run.', {
      consistency: 'The adversary builds two functions against the learner N.',
      confidence: 'The markers leave holes, finitely many just if the set is cofinite.',
      learner: 'The BC learner reads the text.',
    }),
    opponent: forConsistency(opponentParameter()),
    set: forConfidence(
      program('The set W', 'set', 'It goes first on the shelf, so $d = 0$.', [
        { name: 'N - {2, 5}' },
        { name: 'evens' },
      ]),
    ),
    target: forLearner(describedTarget()),
    domain: forLearner(descriptionDomain()),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'one hole',
      about: tex`Where two values share a guess, $\varphi_e$ leaves a hole. Both fillings are in the class.`,
      values: {
        part: 'consistency',
        opponent: 'short memory',
        set: 'N - {2, 5}',
        target: 'x * x % 10',
        domain: 'N - {3, 7}',
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 30,
      pointAt: 10,
    },
    {
      name: 'no hole',
      about:
        'The BC learner itself is consistent along this text, and right. But none of its indices recurs.',
      values: { opponent: 'copy and follow' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'holes that end',
      about: tex`$W_d$ misses two numbers, so only three markers rest. All other holes are filled in time.`,
      values: { part: 'confidence', shelf: 'silent = {}\nalso silent = {}' },
      stages: 80,
      pointAt: 20,
    },
    {
      name: 'holes without end',
      about: tex`$W_d$ is coinfinite, so every marker rests. Each program is contradicted, or is undefined at a hole.`,
      values: { part: 'confidence', set: 'evens' },
      stages: 80,
      pointAt: 32,
    },
    {
      name: 'the BC learner',
      about:
        'Each guess is undefined at the holes that the data have not reached. After the last, all are right.',
      values: { part: 'learner' },
      stages: 40,
      pointAt: 11,
    },
  ],
  shelf(values) {
    if (values.part === 'learner') return new Description(values).shelf();
    return values.part === 'confidence' ? [values.set, ...values.shelf] : values.shelf;
  },
  predict(values) {
    if (values.part === 'consistency')
      return tex`If $N$ always answers, then on some member of the class it is inconsistent or has no recurring index.`;
    if (values.part === 'learner') {
      const holes = new Description(values).flawCount;
      if (holes === Infinity)
        return 'The holes never end, so the target is outside the class and every guess has some.';
      return `${holes === undefined ? 'If the target is in the class,' : 'The holes end, so'} almost all guesses are correct.`;
    }
    const set = knownSet(values.set);
    if (!set) return tex`$\theta_d$ has an extension in the class just if $W_d$ is cofinite.`;
    return set.isCofinite
      ? tex`$W_d$ is cofinite, so $\theta_d$ keeps finitely many holes, and every filling is in the class.`
      : tex`$W_d$ is coinfinite, so no recursive function extends $\theta_d$.`;
  },
  construct(run, values) {
    if (values.part === 'confidence') {
      const holes = follow(run, markedHoles);
      drawHoles(holes);
      judgeHoles(holes, knownSet(values.set));
      return holes;
    }
    if (values.part === 'learner') {
      const description = new Description(values);
      const source = description.source();
      const reading = onText(run, source, learner);
      const outputs = reading.outputs();
      reading.flagMindChanges();
      run.show({
        title: 'The BC learner’s guesses against the target',
        caption: 'The data cover the holes one by one.',
        view: raster(outputs, source, { rows: 11, places: () => upTo(14) }),
      });
      const inClass = description.hasFlaws(Number.isFinite);
      run.check(outputs, source, [BC], { inClass, waits: description.lastHoleWait() });
      run.check(outputs, source, [PARTIAL]);
      return reading;
    }
    const duel = inDuel(run, values.opponent, holeAtCollision, 0);
    drawHoleAtCollision(duel, 'The description and its two fillings', 0);
    judgeEscapes(duel, FOR_ONE_HOLE);
    return duel;
  },
});
