import type { FollowedInDialogue } from '../../../kit/charts';
import type { FieldsOf } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { reportEquivalence } from '../lib/verdicts';
import type { construction } from './construction';

export function giveVerdicts(moves: FollowedInDialogue<typeof construction>): void {
  const { run } = moves;
  const judge = ({ signature, pair, valid }: FieldsOf<typeof construction, 'positive' | 'negative'>) =>
    run.find(
      'simulation',
      valid ? 'holds' : 'refuted',
      valid
        ? `${plural(moves.asked.equivalence, 'counterexample')} handed back, each entailed by just one of $h$ and $t$.`
        : `$${signature.pairTex(pair)}$ is no counterexample: neither $h$ nor $t$ entails it.`,
    );
  moves.on({ positive: judge, negative: judge });
  reportEquivalence(moves, 'This learner does not learn $t$, so nothing is promised.');
}
