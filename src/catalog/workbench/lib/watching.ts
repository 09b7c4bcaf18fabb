// What the workbench shows of a user's learner, wherever its data come from.
import { mindChangeCount, mindChangePlot } from '../../../kit/charts';
import type { Chart, Conjectures, Look, Run, Tone, Viewer } from '../../../kit/charts';
import { FIN, STATUS_WORDS, type Criterion, type Monitor, type Status } from '../../../kit/verdicts';
import { asPlainText, hyp, line } from '../../../kit/words';
import { textbookCriteria, type Aim } from './aims';
import type { Reading } from './target-class';

export const LEARNER_LINES = {
  guess: line(
    'Run your [[learner]] on all the data so far.',
    ({ index }: { index: number }) => `It conjectures ${hyp(index)}.`,
  ),
  judge: line('The judge holds the conjectures against all that the run knows. Only a refutation is final.'),
};

const TONES: Partial<Record<Status, Tone>> = {
  holds: 'good',
  exact: 'good',
  unsettled: 'warn',
  refuted: 'bad',
};

const board =
  (monitors: Monitor[]): Viewer =>
  (look) => ({
    kind: 'dialogue',
    whole: true,
    canBeBrief: true,
    turns: monitors
      .flatMap((watch) => watch(look) ?? [])
      .map(({ title, status, text: why }) => ({
        speaker: title,
        says: asPlainText(why, (index) => look.mention(index).name).replaceAll('$', ''),
        reply: STATUS_WORDS[status],
        paint: { tone: TONES[status] ?? 'grey' },
        fresh: false,
      })),
  });

const CAPTION = '“Holds so far” and “not so far” can change with the next datum. “Refuted” cannot.';

/**
 * Adds a finding for each of the `usual` criteria, the textbooks' and the aim's, and the count of mind changes.
 * `verdicts` is the board that holds the aim, and `others` the second one.
 */
export function watchLearner(
  run: Run,
  outputs: Conjectures,
  { reading, usual, aim }: { reading: Reading; usual: Criterion[]; aim: Aim },
  monitorOf: (criterion: Criterion) => Monitor,
): Record<'verdicts' | 'others' | 'mindChanges', Chart> {
  const isAmong = (criteria: Criterion[]) => (criterion: Criterion) =>
    criteria.some(({ name }) => name === criterion.name);
  const isUsual = aim.named.every(isAmong(usual));
  const textbook = textbookCriteria(reading);
  const [first, second] = isUsual
    ? [usual, textbook]
    : [[...aim.asked, ...textbook.filter((each) => !isAmong(aim.asked)(each))], usual];
  const monitors = new Map([...first, ...second].map((criterion) => [criterion.name, monitorOf(criterion)]));
  const [leading, trailing] = [first, second].map((criteria) =>
    criteria.map(({ name }) => monitors.get(name)!),
  );
  const isAimed = (name: string) => (isUsual ? aim.named : aim.asked).some((each) => each.name === name);
  // The count of mind changes stands for Fin.
  const bystanders = first.flatMap(({ name }) =>
    isAimed(name) || name === FIN.name ? [] : monitors.get(name)!,
  );
  // One slip can refute most of the textbooks' criteria, and a line for each would crowd out the charts.
  const refutedAt = (look: Look) =>
    bystanders.filter((watch) => watch(look)?.status === 'refuted').slice(0, isUsual ? undefined : 1);
  // Listed under the charts, where they have their buttons: the aim, and of its board those refutations and the first
  // that a larger budget may settle.
  for (const [name, watch] of monitors)
    run.watch((look) => {
      const finding = watch(look);
      const isListed =
        isAimed(name) ||
        (finding?.status === 'refuted' && refutedAt(look).includes(watch)) ||
        watch === leading.find((each) => each(look)?.harder);
      return finding && { ...finding, charted: !isListed };
    });
  run.watch(mindChangeCount(outputs));
  return {
    verdicts: { title: 'The verdicts', caption: CAPTION, view: board(leading) },
    others: {
      title: isUsual ? 'The textbooks’ criteria' : 'The thesis’s criteria',
      caption: 'Make one of these the aim to go to its witness, or to search for one.',
      view: board(trailing),
      gained: true,
    },
    mindChanges: {
      title: 'Mind changes',
      caption: 'The line rises whenever a guess is dropped. The dot is the last change so far.',
      view: mindChangePlot(outputs),
    },
  };
}
