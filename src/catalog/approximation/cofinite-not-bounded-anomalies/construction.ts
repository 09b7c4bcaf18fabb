import { above, Curves, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { bcWithin } from '../../../kit/verdicts';
import { plural, setName } from '../../../kit/words';
import { Duel } from '../lib/duel';
import { Withholding } from '../lib/withholding';
import { proof } from './proof';

export function* construct(run: Run, values: { opponent: Learner; patience: number; k: number }): Work {
  const { k } = values;
  const size = 2 * k + 1;
  const duel = new Duel(run, values, {
    stuck: (withheld, since) =>
      `One round has lasted since stage ${since}. If it never ends, $N$ fails on ℕ − ${setName(withheld)}.`,
    endless: (rounds) => `${plural(rounds, 'round has', 'rounds have')} ended. If all do, $N$ fails on ℕ.`,
  });
  const text = new Withholding(duel);
  const errors = new Curves(run);
  const counts = errors.view({ y: { label: 'errors within F', to: size } });
  run.show({
    title: 'Errors against both targets',
    caption:
      'The two counts add up to 2k + 1, so one is always above k. A ring ends a round. Below: the latest guesses against ℕ.',
    view: above(['', counts, 4], ['', duel.raster({ rows: 10, columns: 30, ahead: 1 }), 5]),
  });
  errors.declare('allowed', { label: `allowed: ${k}`, ink: 'grey', stroke: 'dashed' });
  errors.declare('holed', { label: 'on ℕ − F', ink: 'warn' });
  errors.declare('whole', { label: 'on ℕ', ink: 'bad' });
  errors.add('allowed', k);
  duel.check(bcWithin(k));
  duel.audit();

  function* countOmitted(withheld: number[]): Work<number> {
    let omitted = 0;
    for (const x of withheld) if (yield* duel.omits(x)) omitted++;
    errors.add('whole', omitted);
    errors.add('holed', size - omitted);
    return omitted;
  }

  for (;;) {
    const withheld = yield* text.withhold(size);
    yield run.at(proof.withhold, withheld[0], withheld[size - 1]);

    for (let omitted = 0; omitted <= k; yield run.endStage()) {
      const datum = text.next();
      const guess = yield* duel.show(datum);
      omitted = yield* countOmitted(withheld);
      if (omitted > k) {
        duel.win();
        errors.mark(omitted, 'bad', 'ring');
        yield run.at(proof.caught, datum, guess, omitted, k);
      } else yield run.at(proof.wait, datum, guess, omitted, size - omitted);
    }

    for (const datum of text.release()) {
      const guess = yield* duel.show(datum);
      yield* countOmitted(withheld);
      yield run.at(proof.release, datum, guess);
      yield run.endStage();
    }
  }
}
