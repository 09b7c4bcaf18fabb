import { above, beforeAndAfter, Curves, Variable, type Look } from '../../../kit/charts';
import {
  defineEntry,
  learnerParameter,
  shelf,
  stepsPerStage,
  target,
  text,
  TEXT_ENDS,
  textSource,
} from '../../../kit/entry';
import { STEPS } from '../../../kit/mathematics';
import { afterEvent, CONFIDENT, PARTIAL, VAC } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { Race } from '../upper-bound-suffices/learner';
import { RaceWatch } from '../upper-bound-suffices/race-watch';
import { Standings } from '../upper-bound-suffices/standings';
import { Ceiling } from './learner';
import { VACILLATORY, VACILLATORY_SHELF } from './opponents';
import { proof } from './proof';

export default defineEntry({
  title: 'From vacillating to confident',
  kind: 'transformation',
  sources: ['Gao 2012, Theorem 18'],
  order: 18,
  blurb: 'A learner that wavers between finitely many indices has a largest one, and that bound is enough.',
  statement: 'Every [[Vac|vacillatorily learnable]] class is [[confident|confidently partially learnable]].',
  idea: tex`A vacillating learner may keep several correct indices in play, but its largest conjecture settles. That maximum is often an early mistake, yet it bounds a correct index, which is all that Theorem 17 needs. On other texts the maximum may rise for ever, and a $0$ at each rise keeps the learner confident.`,
  proof,
  notes: [
    {
      kind: 'ours',
      text: tex`Theorem 18 gives two “at least $n$ times iff” rules, and both govern the output $0$. We output $0$ at each rise of the maximum and the maximum otherwise, so the same number recurs. $W_0$ need not be empty, since $0$ is only a bound.`,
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
    'Exactly one output of $N$ recurs, whatever $M$ and the text are. It is correct if $M$ uses finitely many indices here and one of them is correct.',

  *construct(run, values) {
    const source = textSource('set', values.text, values.target);
    const nextDatum = run.read(source);
    const mind = values.opponent.start(run.machine);
    const [ceiling, race] = [new Ceiling(), new Race(run.machine, values.steps)];
    const [curves, standings] = [new Curves(run), new Standings(run)];
    const { given, made, chart } = beforeAndAfter(
      run,
      ['M'],
      'N',
      'Several indices may recur above. Only one may recur below.',
    );
    curves.declare('guess', { label: 'M’s index', ink: 'grey', stroke: 'dots' });
    curves.declare('maximum', { label: 'maximum', ink: 'accent', stroke: 'step' });
    run.show(
      {
        title: 'The maximum, and the race below it',
        caption: 'The line is the bound, except at a triangle, where it has just risen and the bound is 0.',
        view: above(
          ['M’s conjectures and their maximum', curves.view({ y: { label: 'index' } })],
          ['The race of Theorem 17', standings.view(), 1.2],
        ),
      },
      chart,
    );
    const [watch, risen] = [new RaceWatch(run, source), new Variable<number>(run)];
    const waits = (look: Look) =>
      watch.waits(look, [...given[0].recurring(given[0].outputs.lengthAt(look.step))]) ??
      afterEvent(look, risen.at(look.step), 'The maximum rose');
    const assumes = run.check(given[0], source, [VAC], { of: 'M' });
    run.check(made, source, [CONFIDENT], { of: 'N', waits });
    run.check(made, source, [PARTIAL], { of: 'N', assumes, waits });

    for (; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const guess = yield* mind.next(datum);
      const rises = guess > ceiling.maximum;
      const bound = ceiling.pass(guess);
      given[0].add(guess);
      curves.add('guess', guess);
      curves.add('maximum', ceiling.maximum);
      if (rises) {
        risen.set(run.stage);
        curves.mark(0, 'warn', 'up');
        run.flag();
        yield run.at(proof.rise, guess);
      } else yield run.at(proof.stay, guess, bound);

      const heat = yield* race.heat(datum, bound);
      standings.record(race, heat);
      made.add(heat.index);
      watch.record(heat);
      yield run.at(proof.race, bound, heat.chosen, heat.index);
    }
  },
});
