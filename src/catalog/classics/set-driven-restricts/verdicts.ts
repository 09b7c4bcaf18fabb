import type { Followed } from '../../../kit/charts';
import { OPPONENT, type FieldsOf, type Learner } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { judgeTrap } from '../lib/halting-trap/presentation';
import { planAgainst, type adversary } from './construction';

export function judgeDuel(duel: Followed<typeof adversary>, opponent: Learner): void {
  const { run } = duel;
  judgeTrap(duel, planAgainst(opponent));
  let sprung: FieldsOf<typeof adversary, 'halt'> | undefined;
  duel.on({
    halt(fields) {
      const { e, d, guess } = (sprung = fields);
      run.find(
        'case',
        'exact',
        `$[${e}, ${e + d}]$ is in the class, and ${hyp(guess)} lists $${e + d + 1}$. If $M'$ is set-driven, it keeps this wrong guess for ever.`,
      );
    },
    conjecture({ index, by }) {
      if (!sprung || by !== OPPONENT || index === sprung.guess) return;
      const { e, d, guess } = sprung;
      sprung = undefined;
      run.flag();
      run.find(
        'case',
        'refuted',
        `$M'$ is not set-driven: it has said both ${hyp(guess)} and ${hyp(index)} on the content $[${e}, ${e + d}]$.`,
      );
    },
  });
}
