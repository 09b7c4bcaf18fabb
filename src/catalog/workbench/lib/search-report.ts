// What the user sees of the search for a text that breaks a learner.
import { Dialogue, Lanes, type Followed, type Glyph, type Ink } from '../../../kit/charts';
import { FARTHEST_CONSTANT, type Spot } from '../../../kit/exercises';
import type { Finding } from '../../../kit/verdicts';
import { grouped, line, plain, plural, shortened, type Proof } from '../../../kit/words';
import { impossibility } from './adversaries';
import { GRACE, type RunOutcome } from './outcome';
import type { Challenge, search } from './search';
import type { Reading } from './target-class';

const SEARCH = 'seeded search';

const OUTCOMES: Record<RunOutcome['is'], { words: string; ink: Ink; glyph: Glyph }> = {
  passed: { words: 'passed', ink: 'good', glyph: 'dot' },
  open: { words: 'cannot tell', ink: 'grey', glyph: 'ring' },
  missed: { words: 'not learnt', ink: 'warn', glyph: 'cross' },
  broken: { words: 'broke it', ink: 'bad', glyph: 'cross' },
};

const brief = (typed: string) => plain(shortened(typed, 60));

export const proof: Proof<typeof search> = {
  duel: line(
    'Run each adversary of the catalog whose theorem covers this class and this aim.',
    ({ source, outcome }) => `${source}: ${outcome}`,
  ),
  pick: line(
    'Then draw targets and texts from a seeded generator, the simplest first. Some go past every constant in your learner.',
    ({ target, text }) => `Try the target ${brief(target)}, with the text “${brief(text)}”.`,
  ),
  follow: line(
    `Follow each until the learner meets its aim, for up to ${GRACE} times the stages that the text and your constants call for.`,
    ({ stages, is }) => `After ${plural(stages, 'stage')}: ${OUTCOMES[is].words}.`,
  ),
  stop: line(
    'Stop at a refutation, at an error in the learner, or at a text that is not learnt in that time. The last is evidence, and no proof. It is not held against a learner that lags ever further on small targets.',
  ),
};

export function drawSearch(moves: Followed<typeof search>, reading: Reading): void {
  const { run } = moves;
  const dialogue = new Dialogue(run, 'attempts');
  const lanes = new Lanes(run);
  for (const [is, { words, ink }] of Object.entries(OUTCOMES)) lanes.declare(is, { label: words, ink });
  moves.on({
    duelled: ({ title }) =>
      dialogue.add({ speaker: 'duel', says: title, reply: 'defeats every learner', ink: 'bad' }),
    refused: ({ title }) =>
      dialogue.add({ speaker: 'duel', says: title, reply: 'cannot use this shelf', ink: 'grey' }),
    tried({ is, target, text }) {
      const { words, ink, glyph } = OUTCOMES[is];
      const says = shortened(reading === 'set' ? `${target}; ${text}` : target, 80);
      dialogue.add({ speaker: 'text', says, reply: words, ink });
      lanes.tick(is, { glyph });
    },
  });
  moves.flag('duelled', 'found');
  moves.flagFirst('pick');
  run.show(
    {
      title: 'What has been tried',
      caption: 'Each line is a whole run of your learner.',
      view: dialogue.view(),
    },
    { title: 'Progress', caption: 'One mark for each text.', view: lanes.view() },
  );
}

export function judgeSearch(moves: Followed<typeof search>, reading: Reading, challenge: Challenge): void {
  const { run } = moves;
  const { budget } = challenge;
  const undecided: { text: string; link: Spot }[] = [];
  moves.on({
    // The first duel stays under the charts. Each later one is there at its own stage, and all are in the JSON.
    duelled({ title, source, outcome, link, isEarly }) {
      const { stage, length: since } = run;
      const text = `${plain(source)}, with your learner as the opponent. ${outcome}`;
      const finding: Finding = { title, status: isEarly ? 'early' : 'provisional', text, link };
      run.watch((look) =>
        look.step < since ? undefined : { ...finding, charted: stage > 0 && look.stage !== stage },
      );
    },
    pick: ({ n }) => run.find(SEARCH, 'searching', `Text ${n + 1} of ${budget}.`),
    tried({ is, target, link, seen }) {
      const text = `On ${brief(target)}, after ${plural(link.at.stage + 1, 'stage')}: ${seen}`;
      if (is === 'open') undecided.push({ text, link });
      if (is === 'broken') run.find(SEARCH, 'exact', `On ${brief(target)}: ${seen}`, link);
      if (is === 'missed') run.find(SEARCH, 'provisional', text, link);
    },
    exhausted({ hasFartherConstants }) {
      const [first] = undecided;
      const passed = `Your learner passed these ${plural(budget, 'run')}.`;
      const doubt = first
        ? `Nothing broke it, but ${plural(undecided.length, 'run')} of ${grouped(budget)} ended undecided: it may only be slow. ${first.text}`
        : impossibility(reading, challenge)
          ? `${passed} The text that breaks it is not among them.`
          : hasFartherConstants &&
            `${passed} But none goes past its constants above ${grouped(FARTHEST_CONSTANT)}.`;
      if (doubt) run.find(SEARCH, 'unknown', doubt, first?.link);
      else run.find(SEARCH, 'holds', `${passed} That proves nothing about other texts.`);
    },
  });
}
