import type { FollowedInDialogue } from '../../../kit/charts';
import { plural } from '../../../kit/words';
import type { WeightedClause } from '../lib/horn';
import type { Signature } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { reportEquivalence } from '../lib/verdicts';
import type { construction } from './construction';

export function giveVerdicts(moves: FollowedInDialogue<Teacher, typeof construction>): void {
  const { run, transcript } = moves;
  const judge = ({
    signature,
    pair,
    valid,
  }: {
    signature: Signature;
    pair: WeightedClause;
    valid: boolean;
  }) =>
    run.find(
      'simulation',
      valid ? 'holds' : 'refuted',
      valid
        ? `${plural(transcript.asked.equivalence, 'counterexample')} handed back, each entailed by just one of $h$ and $t$.`
        : `$${signature.pairTex(pair)}$ is no counterexample: neither $h$ nor $t$ entails it.`,
    );
  moves.on({ positive: judge, negative: judge });
  reportEquivalence(moves, 'This learner does not learn $t$, so nothing is promised.');
}
