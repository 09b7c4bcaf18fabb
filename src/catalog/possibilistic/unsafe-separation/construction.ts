import { END_OF_STAGE, step, type InDialogue } from '../../../kit/mathematics';
import type { Degree } from '../lib/degrees';
import { compare } from '../lib/distributions';
import { BOTTOM, certain, clauseCount, clausesOf, cut, type Layers } from '../lib/horn';
import { escalate } from '../lib/learners/pool-learner';
import { atomsIn, type WrittenClause } from '../lib/parse-theory';
import { retold } from '../lib/retold';
import type { Target } from '../lib/target';
import type { Teacher } from '../lib/teachers';
import { inconsistency } from '../lib/valuations';

/** The theory with z and ¬z added at that degree, for an atom z that it does not use. */
export function flooded(theory: readonly WrittenClause[], degree: Degree): WrittenClause[] {
  let atom = 'z';
  while (theory.flatMap(atomsIn).includes(atom)) atom += 'z';
  return [...theory, { body: [], head: atom, degree }, { body: [atom], degree }];
}

const aboveInconsistency = (theory: Layers) => cut(theory, inconsistency(theory) + 1);

/** Both teachers know the theory `hard` with a contradiction of degree `flood`. The `classical` one drops all degrees. */
export function* construction(
  { teacher, asked }: InDialogue<Teacher>,
  classical: Teacher,
  hard: Target,
  flood: Degree,
) {
  const { signature, pairs, layers } = hard;
  yield step('hard', { clauses: pairs.length });
  yield END_OF_STAGE;

  yield step('spoil', { accepted: !classical.equivalence(certain([{ body: 0n, heads: BOTTOM }])) });
  yield END_OF_STAGE;

  yield step('sink', { flood, water: Math.max(flood, inconsistency(layers)) });
  yield END_OF_STAGE;

  const { hypothesis: result } = yield* retold(escalate(teacher, signature), function* ({ name, fields }) {
    if (name !== 'spawn' && name !== 'feed' && name !== 'coarse') return;
    const { hypothesis } = fields;
    const clauses = clauseCount(aboveInconsistency(hypothesis));
    yield step('learn', { queries: asked.equivalence, clauses, hypothesis });
    yield END_OF_STAGE;
  });

  const same = yield* compare(certain(pairs), certain(clausesOf(aboveInconsistency(result))), signature);
  yield step('drain', { inconsistency: inconsistency(result), same });
  yield END_OF_STAGE;
  return same
    ? 'The buried theory has been recovered.'
    : 'Part of the theory lay under the contradiction, and is lost.';
}
