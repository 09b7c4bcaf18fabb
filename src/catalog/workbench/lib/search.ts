import type { Entry } from '../../../kit/entry';
import { FARTHEST_CONSTANT, Refusal, Session, withNames, type Scenario } from '../../../kit/exercises';
import { aside, END_OF_STAGE, step, type Work, type Workspace } from '../../../kit/mathematics';
import { constantsIn } from '../../../kit/parsing';
import { plain } from '../../../kit/words';
import { adversariesFor, impossibility } from './adversaries';
import { attemptsOf, laddersOf, type Attempt } from './attempts';
import type { Reading } from './target-class';
import type { CriterionName } from './criteria';
import { outcomeOfRun, runTo } from './outcome';

/** The user's learner and what is asked of it, as typed. */
export interface Challenge {
  opponent: string;
  class: string;
  aim: CriterionName;
  shelf: string;
  budget: number;
  seed: number;
}

/** The entry in which the learner is tried on one text. */
export interface Bench {
  id: string;
  entry: Entry;
  reading: Reading;
}

function* duels(reading: Reading, challenge: Challenge) {
  for (const { id, entry, values } of adversariesFor(reading, challenge)) {
    const shelf = 'shelf' in entry.parameters && { shelf: challenge.shelf };
    const scenario = { entry: id, values: { ...values, opponent: challenge.opponent, ...shelf } };
    const {
      title,
      sources: [source],
    } = entry;
    try {
      const session = yield* runTo(
        new Session({ reading, ...entry }, scenario),
        2 * entry.presets[0].pointAt + 24,
      );
      const verdict = session.run.findings(session.look()).find((finding) => finding.title === 'case');
      const outcome = withNames(
        session,
        session.state === 'failed' || !verdict ? session.message : verdict.text,
      );
      const link = { ...scenario, at: { stage: Math.max(0, session.run.stage - 1) } };
      yield aside('duelled', { title, source, outcome, link, isEarly: verdict?.status === 'early' });
      yield step('duel', { source, outcome });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      yield aside('refused', { title });
      yield step('duel', { source, outcome: plain(error.message) });
    }
    yield END_OF_STAGE;
  }
}

/** The catalog's adversaries, and then seeded texts. Each stage is a whole run of another entry. */
export function* search(_: Workspace, bench: Bench, challenge: Challenge) {
  const { reading } = bench;
  const { opponent, aim, shelf, budget } = challenge;
  yield* duels(reading, challenge);

  const constants = constantsIn(opponent);
  const reached = constants.find((constant) => constant <= FARTHEST_CONSTANT) ?? 0;
  const hasFartherConstants = reached < (constants[0] ?? 0);
  const attempts = attemptsOf(reading, challenge, Math.max(reached, 9) + 3);
  const scenarioOf = ({ target, text }: Attempt): Scenario => ({
    entry: bench.id,
    values: { opponent, class: challenge.class, aim, shelf, target, text },
  });

  function* lags(): Work<boolean> {
    for (const ladder of laddersOf(reading, challenge.class))
      for (const rung of ladder) {
        const session = new Session(bench.entry, scenarioOf(rung));
        const { is, lagged } = yield* outcomeOfRun(session, reading, aim, rung, reached, false);
        if (lagged) return true;
        if (is !== 'passed') break;
      }
    return false;
  }

  let mayBeSlow: boolean | undefined = hasFartherConstants || undefined;
  for (let n = 0; n < budget; n++, yield END_OF_STAGE) {
    const attempt = attempts.next().value;
    const { name: target, text } = attempt;
    yield step('pick', { n, target, text });

    const session = new Session(bench.entry, scenarioOf(attempt));
    const found = yield* outcomeOfRun(session, reading, aim, attempt, reached, n % 10 === 3);
    if (found.is === 'missed') mayBeSlow ??= yield* lags();
    const is = found.is === 'missed' && mayBeSlow ? 'open' : found.is;
    const isFound = is === 'broken' || is === 'missed';
    const link = { ...scenarioOf(attempt), at: { stage: found.stage } };
    yield aside('tried', { is, target, text, link, seen: withNames(session, found.text) });
    if (isFound) yield aside('found');
    else if (n === budget - 1) yield aside('exhausted', { hasFartherConstants });
    yield step('follow', { stages: session.run.stage, is });
    if (isFound) return 'A text was found. The link under the charts opens it.';
  }
  return impossibility(reading, challenge)
    ? 'The seeded search found no text, but a theorem says that there is one.'
    : `No text was found within the budget of ${budget}. You can raise it in the set-up.`;
}
