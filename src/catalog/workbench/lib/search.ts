import type { Entry } from '../../../kit/entry';
import { FARTHEST_CONSTANT, Refusal, Session, withNames, type Scenario } from '../../../kit/exercises';
import { aside, END_OF_STAGE, step, type Work, type Workspace } from '../../../kit/mathematics';
import { constantsIn } from '../../../kit/parsing';
import { plain } from '../../../kit/words';
import { adversariesFor, impossibility, type Adversary } from './adversaries';
import { aimOf } from './aims';
import { attemptsOf, laddersOf, type Attempt } from './attempts';
import { outcomeOfRun, runTo } from './outcome';
import { clashOfOrders } from './rivals';
import type { Reading } from './target-class';

/** The user's learner and what is asked of it, as typed. */
export interface Challenge {
  opponent: string;
  class: string;
  aim: string;
  shelf: string;
  budget: number;
  seed: number;
}

/** The entry in which the learner is tried on one text. */
export interface Bench {
  id: string;
  entry: Entry;
  reading: Reading;
  /** Told of each run as it begins. */
  onRun?(session: Session, scenario: Scenario): void;
}

export function duelOf({ id, entry, values }: Adversary, { opponent, shelf }: Challenge): Scenario {
  return { entry: id, values: { ...values, opponent, ...('shelf' in entry.parameters && { shelf }) } };
}

function* duels(reading: Reading, challenge: Challenge) {
  for (const adversary of adversariesFor(reading, challenge)) {
    const { entry } = adversary;
    const scenario = duelOf(adversary, challenge);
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

/** The seeded texts for one learner, and how it is tried on one of them. */
export function trialsOf(bench: Bench, challenge: Challenge) {
  const { reading } = bench;
  const { opponent, aim, shelf } = challenge;
  const demands = aimOf(aim);
  const constants = constantsIn(opponent);
  const reached = constants.find((constant) => constant <= FARTHEST_CONSTANT) ?? 0;
  const hasFartherConstants = reached < (constants[0] ?? 0);

  function open(scenario: Scenario, entry = bench.entry): Session {
    const session = new Session(entry, scenario);
    bench.onRun?.(session, scenario);
    return session;
  }

  function* runOn(attempt: Attempt, thorough: boolean) {
    const { target, text } = attempt;
    const values = { opponent, class: challenge.class, aim, shelf, target, text };
    const scenario: Scenario = { entry: bench.id, values };
    const session = open(scenario);
    const alone = yield* outcomeOfRun(session, reading, demands, attempt, reached, thorough);
    const extent = {
      length: Math.min(session.run.stage, 2 * attempt.shown + reached + 8),
      shown: attempt.shown,
    };
    const clash =
      alone.is === 'passed' && demands.restrictions.includes('set-driven')
        ? yield* clashOfOrders(session, scenario, extent, open)
        : undefined;
    const found = clash ?? { ...alone, session, link: scenario };
    return { ...found, link: { ...found.link, at: { stage: found.stage } } };
  }

  function* lags(): Work<boolean> {
    for (const ladder of laddersOf(reading, challenge.class))
      for (const rung of ladder) {
        const { is, lagged } = yield* runOn(rung, false);
        if (lagged) return true;
        if (is !== 'passed') break;
      }
    return false;
  }

  const bounds = [demands.changes ?? 0, demands.errors].filter(Number.isFinite);
  let mayBeSlow: boolean | undefined = hasFartherConstants || undefined;
  return {
    hasFartherConstants,
    attempts: attemptsOf(reading, challenge, Math.max(reached, 9, ...bounds) + 3),
    /** `n` is its number in the search, since every tenth run is thorough. */
    *tryOn(attempt: Attempt, n: number) {
      const { is, session, link, text } = yield* runOn(attempt, n % 10 === 3);
      if (is === 'missed') mayBeSlow ??= yield* lags();
      const seen = withNames(session, text);
      return { is: is === 'missed' && mayBeSlow ? 'open' : is, link, seen, stages: session.run.stage };
    },
  };
}

/** The catalog's adversaries, and then seeded texts. Each stage is a whole run of another entry. */
export function* search(_: Workspace, bench: Bench, challenge: Challenge) {
  const { reading } = bench;
  const { budget } = challenge;
  yield* duels(reading, challenge);

  const { attempts, tryOn, hasFartherConstants } = trialsOf(bench, challenge);
  for (let n = 0; n < budget; n++, yield END_OF_STAGE) {
    const attempt = attempts.next().value;
    const { name: target, text } = attempt;
    yield step('pick', { n, target, text });

    const { is, link, seen, stages } = yield* tryOn(attempt, n);
    const isFound = is === 'broken' || is === 'missed';
    yield aside('tried', { is, target, text, link, seen });
    if (isFound) yield aside('found');
    else if (n === budget - 1) yield aside('exhausted', { hasFartherConstants });
    yield step('follow', { stages, is });
    if (isFound) return 'A text was found. The link under the charts opens it.';
  }
  return impossibility(reading, challenge)
    ? 'The seeded search found no text, but a theorem says that there is one.'
    : `No text was found within the budget of ${budget}. You can raise it in the set-up.`;
}
