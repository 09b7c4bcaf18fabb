import { Dialogue } from '../../core/channels/dialogue';
import { Lanes } from '../../core/channels/lanes';
import { bindsEverywhere, monitor } from '../../core/judge/criteria';
import type { Term } from '../../core/machine/term';
import type { Finding } from '../../core/run/findings';
import type { TextPlan } from '../../core/texts/parse-text';
import { textSource } from '../../core/texts/text';
import type { Criterion } from '../../core/judge/criteria';
import type { Work } from '../../core/machine/computation';
import { plural } from '../../core/notation';
import { line } from '../../core/run/entry';
import type { Entry } from '../../core/run/entry';
import { STATUS_WORDS } from '../../core/run/findings';
import type { Run } from '../../core/run/run';
import { Refusal } from '../../core/run/scenario';
import type { Scenario } from '../../core/run/scenario';
import { Session } from '../../core/run/session';
import { Seeded } from '../../core/texts/random';
import { plain } from '../../core/trace/rich-text';
import type { Ink } from '../../core/trace/views';
import { learnerOf, named } from '../checks';
import { adversariesFor } from './adversaries';
import { CLASSES } from './classes';
import type { Reading } from './classes';

/** A text is followed this far, and further while the monitor is unsatisfied. Every tenth goes the whole way. */
export const LENGTHS = [48, 192, 768];

export const proof = {
  duel: line(
    'Run each adversary of the catalog whose theorem covers this class and this aim.',
    (source: string, outcome: string) => `${source}: ${outcome}`,
  ),
  pick: line(
    'Then draw targets and texts from a seeded generator, the simplest first.',
    (target: string, text: string) => `Try the target ${plain(target)}, with the text “${plain(text)}”.`,
  ),
  follow: line(
    `Follow each for ${LENGTHS[0]} stages, and up to ${LENGTHS.at(-1)} while its monitor is unsatisfied. Follow every tenth that far anyway.`,
    (stages: number, words: string) => `After ${plural(stages, 'stage')}: ${words}.`,
  ),
  stop: line(
    'Stop at a refutation, at an error in the learner, or at a text on which the monitor is never satisfied. The last is evidence, and no proof.',
  ),
};

function textOf(reading: Reading, attempt: number, size: number, random: Seeded): string {
  if (reading === 'function') return 'canonical';
  const seed = random.below(100);
  const kinds = [
    'ascending',
    `shuffled ${seed}, repeats 50%`,
    `shuffled ${seed}, pauses 40%`,
    'twice',
    `delay ${random.below(size + 1)} until ${4 + random.below(12)}`,
  ];
  return kinds[attempt % kinds.length];
}

/** Another run, worked on in slices so that this one can be stopped. */
function* runTo(session: Session, stages: number): Work<Session> {
  for (session.goal = stages; session.state === 'running'; yield) session.work(5000, 20);
  return session;
}

interface Search {
  opponent: string;
  class: string;
  aim: Criterion;
  shelf: string;
  budget: number;
  seed: number;
}

type Log = (speaker: string, says: string, reply: string, ink: Ink) => void;

function* duels(run: Run, reading: Reading, search: Search, log: Log): Work<number> {
  const applicable = adversariesFor(reading, search);
  for (const { id, entry, values } of applicable) {
    const scenario = {
      entry: id,
      values: {
        ...values,
        opponent: search.opponent,
        ...('shelf' in entry.parameters && { shelf: search.shelf }),
      },
    };
    const [source] = entry.sources;
    let session;
    try {
      session = yield* runTo(new Session(entry, scenario), 2 * entry.presets[0].telling + 8);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      log('duel', entry.title, 'does not apply', 'grey');
      yield run.at(proof.duel, source, plain(error.message));
      yield run.endStage();
      continue;
    }
    const verdict = session.run.findings(session.look()).find(({ title }) => title === 'case');
    const outcome = named(session, session.state === 'failed' || !verdict ? session.message : verdict.text);
    log('duel', entry.title, 'defeats every learner', 'bad');
    run.find(source, 'provisional', `No learner meets this aim on this class. Against yours: ${outcome}`, {
      ...scenario,
      at: { stage: Math.max(0, session.run.stage - 1) },
    });
    run.flag();
    yield run.at(proof.duel, source, outcome);
    yield run.endStage();
  }
  return applicable.length;
}

/** Outside the class only the aim's own demand binds. Inside, the refined criteria also ask for partial learning. */
function judged(session: Session, reading: Reading, aim: Criterion, inClass: boolean): Finding | undefined {
  const source = textSource(reading, session.values.text as TextPlan, session.values.target as Term);
  const asked: Criterion[] = inClass && !['Ex', 'Vac', 'BC'].includes(aim) ? [aim, 'partial'] : [aim];
  const findings = asked.map((criterion) =>
    monitor(criterion, learnerOf(session), source, { inClass })(session.look()),
  );
  return findings.find((finding) => finding?.status !== 'holds') ?? findings[0];
}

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
    { title: 'Progress', caption: 'One mark for each attempt.', view: lanes.view() },
  );
  lanes.declare('passed', { label: 'passed', ink: 'good' });
  lanes.declare('broke it', { label: 'broke it', ink: 'bad' });
  const log: Log = (speaker, says, reply, ink) => {
    dialogue.add({ speaker, says, reply, ink });
    if (ink !== 'grey')
      lanes.tick(ink === 'good' ? 'passed' : 'broke it', { glyph: ink === 'good' ? 'dot' : 'cross' });
  };
  const defeats = yield* duels(run, reading, search, log);

  const random = new Seeded(search.seed);
  const widest = Object.values(CLASSES[reading]).at(-1)!;
  for (let attempt = 0; attempt < search.budget; attempt++, yield run.endStage()) {
    const size = Math.floor(Math.sqrt(attempt));
    // Every other text is from outside the class, for an aim that speaks of all texts.
    const from = bindsEverywhere(search.aim) && attempt % 2 === 1 ? widest : CLASSES[reading][search.class];
    const [target, text] = [from.member(size, random), textOf(reading, attempt, size, random)];
    const scenario: Scenario = {
      entry: trial.id,
      values: {
        opponent: search.opponent,
        class: search.class,
        aim: search.aim,
        shelf: search.shelf,
        target,
        text,
      },
    };
    run.find('seeded search', 'searching', `Text ${attempt + 1} of ${search.budget}.`);
    if (attempt === 0) run.flag();
    yield run.at(proof.pick, target, text);

    const session = new Session(trial.entry, scenario);
    let finding;
    let firstUnsettled;
    for (const stages of LENGTHS) {
      yield* runTo(session, stages);
      finding = judged(session, reading, search.aim, from === CLASSES[reading][search.class]);
      firstUnsettled = finding?.status === 'unsettled' ? (firstUnsettled ?? stages) : undefined;
      if (
        session.state !== 'paused' ||
        finding?.status === 'refuted' ||
        (finding?.status !== 'unsettled' && attempt % 10 !== 3)
      )
        break;
    }
    const stuck = session.state !== 'paused';
    const broken = stuck || finding?.status === 'refuted' || finding?.status === 'unsettled';
    const words = stuck ? 'the learner gives no answer' : STATUS_WORDS[finding!.status];
    log('text', reading === 'set' ? `${target}; ${text}` : target, words, broken ? 'bad' : 'good');
    if (broken) {
      const stage = stuck
        ? session.run.stage
        : finding!.witness === undefined
          ? firstUnsettled! - 1
          : session.run.stageOf(finding!.witness);
      const certain = session.state === 'failed' || finding?.status === 'refuted';
      run.find(
        'seeded search',
        certain ? 'exact' : 'provisional',
        `On ${plain(target)}: ${named(session, stuck ? session.message : finding!.text)}`,
        { ...scenario, at: { stage } },
      );
      run.flag();
    } else if (attempt === search.budget - 1)
      run.find(
        'seeded search',
        'holds',
        `Your learner passed these ${search.budget} runs. That proves nothing about other texts.`,
      );
    yield run.at(proof.follow, session.run.stage, words);
    if (broken) return 'A text was found. The link under the charts opens it.';
  }
  return defeats > 0
    ? 'The seeded search found none, but an adversary applies: see under the charts.'
    : `No text was found within the budget of ${search.budget}. You can raise it in the set-up.`;
}
