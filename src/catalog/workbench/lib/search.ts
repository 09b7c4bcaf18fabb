import { Dialogue, Lanes, type Ink, type Run } from '../../../kit/charts';
import type { Entry } from '../../../kit/entry';
import { FARTHEST_CONSTANT, Refusal, Session, withNames } from '../../../kit/exercises';
import type { Scenario, Spot } from '../../../kit/exercises';
import type { Work } from '../../../kit/mathematics';
import { constantsIn } from '../../../kit/parsing';
import type { Finding } from '../../../kit/verdicts';
import { grouped, line, plain, plural, shortened } from '../../../kit/words';
import { adversariesFor, impossibility } from './adversaries';
import { attemptsOf, laddersOf, type Attempt } from './attempts';
import type { Reading } from './classes';
import type { CriterionName } from './criteria';
import { follow, GRACE, runTo, type Followed } from './follow';

export const proof = {
  duel: line(
    'Run each adversary of the catalog whose theorem covers this class and this aim.',
    (source: string, outcome: string) => `${source}: ${outcome}`,
  ),
  pick: line(
    'Then draw targets and texts from a seeded generator, the simplest first. Some go past every constant in your learner.',
    (target: string, text: string) => `Try the target ${brief(target)}, with the text “${brief(text)}”.`,
  ),
  follow: line(
    `Follow each until the learner meets its aim, for up to ${GRACE} times the stages that the text and your constants call for.`,
    (stages: number, words: string) => `After ${plural(stages, 'stage')}: ${words}.`,
  ),
  stop: line(
    'Stop at a refutation, at an error in the learner, or at a text that is not learnt in that time. The last is evidence, and no proof. It is not held against a learner that lags ever further on small targets.',
  ),
};

const brief = (typed: string) => plain(shortened(typed, 60));

const OUTCOMES: Record<Followed['is'], { lane: string; ink: Ink; glyph: 'dot' | 'cross' | 'ring' }> = {
  passed: { lane: 'passed', ink: 'good', glyph: 'dot' },
  open: { lane: 'cannot tell', ink: 'grey', glyph: 'ring' },
  missed: { lane: 'not learnt', ink: 'warn', glyph: 'cross' },
  broken: { lane: 'broke it', ink: 'bad', glyph: 'cross' },
};

interface Search {
  opponent: string;
  class: string;
  aim: CriterionName;
  shelf: string;
  budget: number;
  seed: number;
}

/** The first duel stays under the charts. Each later one is there at its own stage, and all are in the JSON. */
function* duels(run: Run, reading: Reading, search: Search, dialogue: Dialogue): Work {
  for (const [i, { id, entry, values }] of adversariesFor(reading, search).entries()) {
    const shelf = 'shelf' in entry.parameters && { shelf: search.shelf };
    const scenario = { entry: id, values: { ...values, opponent: search.opponent, ...shelf } };
    const [[source], { stage }, step] = [entry.sources, run, run.length];
    let outcome;
    try {
      const session = yield* runTo(new Session(entry, scenario), 2 * entry.presets[0].pointAt + 24);
      const verdict = session.run.findings(session.look()).find(({ title }) => title === 'case');
      outcome = withNames(session, session.state === 'failed' || !verdict ? session.message : verdict.text);
      const finding: Finding = {
        title: entry.title,
        status: verdict?.status === 'early' ? 'early' : 'provisional',
        text: `${plain(source)}, with your learner as the opponent. ${outcome}`,
        link: { ...scenario, at: { stage: Math.max(0, session.run.stage - 1) } },
      };
      run.watch((look) =>
        look.step < step ? undefined : { ...finding, charted: i > 0 && look.stage !== stage },
      );
      dialogue.add({ speaker: 'duel', says: entry.title, reply: 'defeats every learner', ink: 'bad' });
      run.flag();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = plain(error.message);
      dialogue.add({ speaker: 'duel', says: entry.title, reply: 'cannot use this shelf', ink: 'grey' });
    }
    yield run.at(proof.duel, source, outcome);
    yield run.endStage();
  }
}

const SEARCH = 'seeded search';

export function* construct(
  run: Run,
  reading: Reading,
  trial: { id: string; entry: Entry },
  search: Search,
): Work<string> {
  const [dialogue, lanes] = [new Dialogue(run, 'attempts'), new Lanes(run)];
  run.show(
    {
      title: 'What has been tried',
      caption: 'Each line is a whole run of your learner.',
      view: dialogue.view(),
    },
    { title: 'Progress', caption: 'One mark for each text.', view: lanes.view() },
  );
  for (const [is, { lane, ink }] of Object.entries(OUTCOMES)) lanes.declare(is, { label: lane, ink });
  yield* duels(run, reading, search, dialogue);

  const { opponent, aim, shelf, budget } = search;
  const constants = constantsIn(opponent);
  const [largest = 0] = constants;
  const reached = constants.find((constant) => constant <= FARTHEST_CONSTANT) ?? 0;
  const attempts = attemptsOf(reading, search, Math.max(reached, 9) + 3);
  let [undecided, doubt] = [0, undefined as { text: string; link: Spot } | undefined];

  const scenarioOf = ({ target, text }: Attempt): Scenario => ({
    entry: trial.id,
    values: { opponent, class: search.class, aim, shelf, target, text },
  });

  let isSlow: boolean | undefined;
  function* lags(): Work<boolean> {
    for (const ladder of laddersOf(reading, search.class))
      for (const rung of ladder) {
        const { is, lagged } = yield* follow(
          new Session(trial.entry, scenarioOf(rung)),
          reading,
          aim,
          rung,
          reached,
          false,
        );
        if (lagged) return true;
        if (is !== 'passed') break;
      }
    return false;
  }

  function conclude(): void {
    if (doubt) {
      const text = `Nothing broke it, but ${plural(undecided, 'run')} of ${grouped(budget)} ended undecided: it may only be slow. ${doubt.text}`;
      return run.find(SEARCH, 'unknown', text, doubt.link);
    }
    const passed = `Your learner passed these ${plural(budget, 'run')}.`;
    if (impossibility(reading, search))
      run.find(SEARCH, 'unknown', `${passed} The text that breaks it is not among them.`);
    else if (reached < largest)
      run.find(
        SEARCH,
        'unknown',
        `${passed} But none goes past its constants above ${grouped(FARTHEST_CONSTANT)}.`,
      );
    else run.find(SEARCH, 'holds', `${passed} That proves nothing about other texts.`);
  }

  for (let n = 0; n < budget; n++, yield run.endStage()) {
    const attempt = attempts.next().value;
    const { target, text } = attempt;
    const scenario = scenarioOf(attempt);
    run.find(SEARCH, 'searching', `Text ${n + 1} of ${budget}.`);
    if (n === 0) run.flag();
    yield run.at(proof.pick, target, text);

    const session = new Session(trial.entry, scenario);
    const found = yield* follow(session, reading, aim, attempt, reached, n % 10 === 3);
    if (found.is === 'missed' && (reached < largest || (isSlow ??= yield* lags()))) found.is = 'open';
    const { lane, ink, glyph } = OUTCOMES[found.is];
    const says = shortened(reading === 'set' ? `${target}; ${text}` : target, 80);
    dialogue.add({ speaker: 'text', says, reply: lane, ink });
    lanes.tick(found.is, { glyph });

    const link = { ...scenario, at: { stage: found.stage } };
    const seen = withNames(session, found.text);
    const after = `On ${brief(target)}, after ${plural(found.stage + 1, 'stage')}:`;
    if (found.is === 'open')
      [undecided, doubt] = [undecided + 1, doubt ?? { text: `${after} ${seen}`, link }];
    if (found.is === 'broken') run.find(SEARCH, 'exact', `On ${brief(target)}: ${seen}`, link);
    if (found.is === 'missed') run.find(SEARCH, 'provisional', `${after} ${seen}`, link);
    const isFound = found.is === 'broken' || found.is === 'missed';
    if (isFound) run.flag();
    else if (n === budget - 1) conclude();
    yield run.at(proof.follow, session.run.stage, lane);
    if (isFound) return 'A text was found. The link under the charts opens it.';
  }
  return impossibility(reading, search)
    ? 'The seeded search found no text, but a theorem says that there is one.'
    : `No text was found within the budget of ${budget}. You can raise it in the set-up.`;
}
