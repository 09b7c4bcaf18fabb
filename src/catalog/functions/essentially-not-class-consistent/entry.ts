import { outputLanes, raster } from '../../../kit/charts';
import { choice, defineEntry, forAdversary, forLearner, inDuel, onText, text } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { ESSENTIALLY_CONSISTENT, PARTIAL } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { holeAtCollision } from '../lib/collisions/adversary';
import { drawHoleAtCollision } from '../lib/collisions/charts';
import { FOR_ONE_HOLE, judgeEscapes } from '../lib/collisions/verdicts';
import { describedTarget, Description, descriptionDomain, wrongPlaces } from '../lib/descriptions';
import { frontierView } from '../lib/frontier/charts';
import { frontierWait } from '../lib/frontier/verdicts';
import { half, opponentParameter, smallShelf } from '../lib/learner-half';
import { SHELF_OF_THREE } from '../lib/opponents';
import { argument } from './argument';
import { learner } from './learner';
import { proof } from './proof';

export default defineEntry({
  title: 'One exception, finitely many slips',
  kind: 'learner',
  sources: ['Gao 2012, Theorem 49'],
  order: 49,
  blurb: 'A description with one flaw can be mended in the limit, but not without some inconsistent guesses.',
  statement: tex`The [[recursive]] $f$ with $\varphi_{f(0)}(y) = f(y + 1)$ for all but at most one $y$ form a class that is [[essentially-consistent|essentially class consistently]] but not [[class-consistent|class consistently]] partially learnable.`,
  idea: tex`The learner patches the first place that the description has not confirmed. While slow places hide the real flaw, its guesses are inconsistent, but that ends. An adversary can put the flaw exactly where two values share a guess, so some such slip is unavoidable.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`If $\varphi_{f(0)}(y)$ is undefined, the printed learner patches place $y$, but the hole of its guess is at $y + 1$. We patch $y + 1$. The preset “as printed” runs the printed patch, with our timing.`,
    },
    {
      kind: 'repaired',
      text: tex`As the class is printed, its exception may be a wrong value. The printed learner looks only for a missing one, which is enough if only holes are meant, as in Theorem 40. Ours looks for both. The preset “wrong value, unnoticed” shows the difference.`,
    },
  ],
  notable: 'the learner changes its mind, or the adversary needs several tries',
  cost: 'The learner resumes one computation a stage. The adversary asks N at most its largest guess plus two times at one place.',
  relations: [
    {
      domain: 'functions',
      left: 'EssConsPart',
      is: 'separated',
      right: 'ClassConsPart',
      witness: 'the functions that f(0) describes, shifted, with at most one exception',
    },
  ],
  playable: 'strings',
  parameters: {
    half: half(),
    variant: forLearner(
      choice('Rule', 'What the learner looks for, and where it patches.', {
        repaired: 'A missing or wrong value at y is patched at y + 1.',
        'as printed': 'A missing value at y is patched at y. The timing is ours.',
        'blind to wrong values': 'A missing value at y is patched at y + 1.',
      }),
    ),
    target: forLearner(describedTarget()),
    domain: forLearner(descriptionDomain()),
    wrong: forLearner(wrongPlaces()),
    text: forLearner(text('function')),
    opponent: forAdversary(opponentParameter()),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'a hidden hole',
      about: tex`$\varphi_e(3)$ is undefined, but a slow $\varphi_e(1)$ holds the patch back. Until it moves on, the guesses miss $f(4)$.`,
      values: {
        half: 'learner',
        variant: 'repaired',
        target: 'x + 9',
        domain: 'N - {3}, 1 at 65',
        wrong: '{}',
        text: 'canonical',
        opponent: 'short memory',
        shelf: SHELF_OF_THREE,
      },
      stages: 36,
      pointAt: 13,
    },
    {
      name: 'as printed',
      about: tex`The printed rule patches place $3$, but the hole is at $4$. It converges to a guess that is undefined there.`,
      values: { variant: 'as printed' },
      stages: 36,
      pointAt: 13,
    },
    {
      name: 'a wrong value',
      about: tex`$\varphi_e(3)$ answers, wrongly. That holds up the frontier just as a hole does.`,
      values: { domain: 'N', wrong: '{3}' },
      stages: 36,
      pointAt: 13,
    },
    {
      name: 'wrong value, unnoticed',
      about: 'A learner that waits only for missing answers never patches a wrong one.',
      values: { domain: 'N', wrong: '{3}', variant: 'blind to wrong values' },
      stages: 36,
      pointAt: 13,
    },
    {
      name: 'a hole at the collision',
      about: tex`Two values share a guess, so $\varphi_e$ leaves that place out. Either value then gives a member of the class.`,
      values: { half: 'adversary' },
      stages: 30,
      pointAt: 10,
    },
    {
      name: 'endless escapes',
      about: 'A consistent learner never collides. The description has no flaw, and no guess recurs.',
      values: { half: 'adversary', opponent: 'tables' },
      stages: 60,
      pointAt: 10,
    },
  ],
  shelf: (values) => (values.half === 'learner' ? new Description(values, 1).shelf() : values.shelf),
  predict(values) {
    if (values.half === 'adversary')
      return tex`If $N$ always answers, then on some member of the class it is inconsistent or has no recurring index.`;
    if (values.variant !== 'repaired')
      return 'The theorem promises nothing for this rule, which can settle on a wrong guess.';
    const flaws = new Description(values).flawCount;
    if (flaws !== undefined && flaws > 1)
      return 'The description has several flaws, so the target is outside the class. The patch rests on the first.';
    return `${flaws === undefined ? 'If the description has at most one flaw,' : 'The target is in the class, so'} one correct index recurs and almost all guesses fit the data.`;
  },
  construct(run, values) {
    if (values.half === 'adversary') {
      const duel = inDuel(run, values.opponent, holeAtCollision, 1);
      drawHoleAtCollision(duel, 'The description, one place behind the two texts', 1);
      judgeEscapes(duel, FOR_ONE_HOLE);
      return duel;
    }
    const description = new Description(values, 1);
    const source = description.source();
    const reading = onText(run, source, learner, values.variant);
    const outputs = reading.outputs();
    const guesses = reading.track({ learn: (guess) => guess });
    reading.flagMindChanges();
    run.show(
      {
        title: 'What each guess computes',
        caption: 'A guess is inconsistent if it lacks a value at a place up to its own stage.',
        view: raster(outputs, source, { rows: 10, places: () => upTo(10) }),
      },
      {
        title: 'The frontier and the patch',
        caption: 'A row holds the data read at one stage.',
        view: frontierView(guesses, 7),
      },
      {
        title: 'Outputs',
        caption: 'In the class, just one lane goes on.',
        view: outputLanes(outputs, { most: 4 }),
      },
    );
    run.check(outputs, source, [PARTIAL, ESSENTIALLY_CONSISTENT], {
      inClass: description.hasFlaws((flaws) => flaws <= 1),
      waits: values.variant === 'repaired' ? frontierWait(guesses, description) : undefined,
    });
    return reading;
  },
});
