import { above, beforeAndAfter, Curves, type Followed, type Look } from '../../../kit/charts';
import {
  defineEntry,
  learnerParameter,
  onText,
  shelf,
  stepsPerStage,
  target,
  text,
  textSource,
} from '../../../kit/entry';
import { OPPONENT, STEPS } from '../../../kit/mathematics';
import { afterEvent, CONFIDENT, PARTIAL, VAC } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { RaceBars } from '../lib/upper-bound/charts';
import { raceWaits } from '../lib/upper-bound/verdicts';
import { argument } from './argument';
import { learner } from './learner';
import { VACILLATORY, VACILLATORY_SHELF } from './opponents';
import { proof } from './proof';

function maximumCurves(moves: Followed<typeof learner>): Curves {
  const curves = new Curves(moves.run);
  curves.declare('guess', { label: 'M’s index', ink: 'grey', stroke: 'dots' });
  curves.declare('maximum', { label: 'maximum', ink: 'accent', stroke: 'step' });
  function plot(guess: number, maximum: number): void {
    curves.add('guess', guess);
    curves.add('maximum', maximum);
  }
  moves.on({
    stay: ({ guess, maximum }) => plot(guess, maximum),
    rise({ guess }) {
      plot(guess, guess);
      curves.mark(0, 'warn', 'up');
    },
  });
  return curves;
}

export default defineEntry({
  title: 'From vacillating to confident',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 18'],
  order: 18,
  blurb: 'A learner that wavers between finitely many indices has a largest one, and that bound is enough.',
  statement: 'Every [[Vac|vacillatorily learnable]] class is [[confident|confidently partially learnable]].',
  idea: tex`A vacillating learner may keep several correct indices in play, but its largest conjecture settles. That maximum is often an early mistake, yet it bounds a correct index, which is all that Theorem 17 needs. On other texts the maximum may rise for ever, and a $0$ at each rise keeps the learner confident.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 18 says how often each number is to be output, and leaves the order open. We output $0$ at each rise of the maximum and the maximum otherwise, so the same number recurs. $W_0$ need not be empty, since $0$ is only a bound.`,
    },
  ],
  notable: 'the maximum rises, or an index is chosen for the first time',
  cost: 'Each stage advances one enumerator for each index up to the maximum.',
  relations: [{ domain: 'languages', left: 'Vac', is: 'included', right: 'ConfPart' }],
  parameters: {
    opponent: learnerParameter('Learner M', 'M', 'Any learner will do.', VACILLATORY),
    target: target('set'),
    text: text('set'),
    shelf: shelf('set', 'The sets that M names.'),
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'vacillating',
      about: tex`$M$ ends up alternating between two indices of the evens. Its maximum is the early mistake $4\mathbb N$, and the race below that finds the evens.`,
      values: {
        opponent: 'two names for the evens',
        target: 'evens',
        text: 'ascending, delay 0 until 3, delay 2 until 8, delay 6 until 8',
        shelf: VACILLATORY_SHELF,
        steps: String(STEPS),
      },
      stages: 200,
      pointAt: 30,
    },
    {
      name: 'a finite set',
      about: 'The maximum climbs with each new number, and settles on the target’s own index.',
      values: { opponent: 'the finite sets', text: '3, 3, 1, #, 1, 4, 3, (1, 4, #)*' },
      stages: 120,
      pointAt: 36,
    },
    {
      name: 'no maximum',
      about: tex`On an infinite set this $M$ never stops rising. The bound $0$ recurs, and one wrong index with it.`,
      values: { opponent: 'the finite sets', target: 'odds', text: 'twice' },
      stages: 120,
      pointAt: 36,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    "Exactly one output of $M'$ recurs, whatever $M$ and the text are. It is correct if $M$ uses finitely many indices here and one of them is correct.",

  construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const moves = onText(run, source, learner, values.opponent, values.steps);
    const curves = maximumCurves(moves);
    moves.flag('rise');
    run.show(
      {
        title: 'The maximum, and the race below it',
        caption: 'The line is the bound, except at a triangle, where it has just risen and the bound is 0.',
        view: above(
          ['M’s conjectures and their maximum', curves.view({ y: { label: 'index' } })],
          ['The race of Theorem 17', new RaceBars(moves).view(), 1.2],
        ),
      },
      beforeAndAfter(
        moves,
        { M: OPPONENT },
        'M′',
        'Several indices may recur above. Only one may recur below.',
      ),
    );

    const given = moves.outputs(OPPONENT);
    const inRace = raceWaits(moves);
    const lastRise = moves.track({ rise: () => run.stage });
    const waits = (look: Look) =>
      inRace(look, [...given.recurring(given.outputs.lengthAt(look.step))]) ??
      afterEvent(look, lastRise.at(look.step), 'The maximum rose');
    const assumes = run.check(given, source, [VAC], { of: 'M' });
    run.check(moves.outputs(), source, [CONFIDENT], { of: 'M′', waits });
    run.check(moves.outputs(), source, [PARTIAL], { of: 'M′', assumes, waits });
    return moves;
  },
});
