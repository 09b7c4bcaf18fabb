// The dialogue about a Horn theory: who teaches, and how the queries read.
import type { Chart, Dialogue, Run } from '../../../kit/charts';
import type { QueryWording, Teaching } from '../../../kit/entry';
import { plural } from '../../../kit/words';
import { decimal, type Degree } from './degrees';
import { clauseCount, sizeOf, strongest, type Layers, type WeightedClause } from './horn';
import type { Signature, Target } from './target';
import { TruthfulTeacher, type Manner, type Teacher } from './teachers';
import { UserTeacher } from './user-teacher';

/** The queries about one body share a line. Unless it is `weighted`, the dialogue leaves the degrees out. */
export function wordingOf(signature: Signature, weighted = true): QueryWording<Teacher> {
  const labelled = (clause: string, degree: Degree) =>
    weighted ? `(${clause}, ${decimal(degree)})` : clause;
  const pairText = (pair: WeightedClause) => labelled(signature.text(pair), pair.degree);
  function summaryOf(hypothesis: Layers): string {
    const clauses = clauseCount(hypothesis);
    return clauses > 1 ? plural(clauses, 'clause') : `{${strongest(hypothesis).map(pairText).join('')}}`;
  }
  return {
    membership(held, clause, degree) {
      const queries = sizeOf(clause.heads);
      const open = () => `${signature.namesOf(clause.body).join(' ∧ ') || '⊤'} → ?`;
      return {
        queries,
        speaker: queries === 1 ? 'MQ' : `${queries} MQ`,
        says: () => labelled(queries === 1 ? signature.text(clause) : open(), degree),
        reply: queries === 1 ? (held ? 'yes' : 'no') : () => signature.namesOf(held).join(', ') || 'none',
        ink: held ? 'good' : 'grey',
      };
    },
    equivalence(pair, hypothesis) {
      let summary: string | undefined;
      return {
        speaker: 'EQ',
        says: () => (summary ??= summaryOf(hypothesis)),
        reply: pair ? () => `no: ${pairText(pair)}` : 'yes',
        ink: pair ? 'bad' : 'good',
      };
    },
  };
}

interface TeacherChoice {
  teacher?: Manner | 'you';
  answers?: readonly string[];
  seed?: number;
}

/** The teacher chosen in the set-up, who by default returns the first failing clause. */
export const teachingOf = (
  run: Run,
  target: Target,
  { teacher, answers = [], seed }: TeacherChoice = {},
  weighted = true,
): Teaching<Teacher> => ({
  teacher:
    teacher === 'you'
      ? new UserTeacher(run, target.signature, answers, weighted)
      : new TruthfulTeacher(target, teacher, seed),
  wording: wordingOf(target.signature, weighted),
});

/** Why a result or a count may differ from what the theory in the set-up promises. */
export const excuseOf = (teacher: string): string | undefined =>
  teacher === 'you' ? 'Your answers were for another theory.' : undefined;

export const queriesChart = (transcript: Dialogue): Chart => ({
  title: 'The queries',
  caption:
    'MQ is a membership query, and EQ an equivalence query. A question mark stands for one MQ about each possible head.',
  view: transcript.view(),
});
