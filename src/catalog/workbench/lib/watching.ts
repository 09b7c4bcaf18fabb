// What the workbench shows of a user's learner, wherever its data come from.
import { mindChangeCount, mindChangePlot } from '../../../kit/charts';
import type { Chart, Conjectures, Run, Tone, Viewer } from '../../../kit/charts';
import { STATUS_WORDS, type Monitor, type Status } from '../../../kit/verdicts';
import { asPlainText, hyp, line } from '../../../kit/words';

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

/** Adds the monitors and the count of mind changes to the run's findings, and gives a chart of each. */
export function watchLearner(
  run: Run,
  outputs: Conjectures,
  monitors: Monitor[],
  aim: string,
): Record<'verdicts' | 'mindChanges', Chart> {
  // Listed under the charts, where they have their buttons: the aim, refutations, and the first that a larger budget may settle.
  for (const watch of monitors)
    run.watch((look) => {
      const finding = watch(look);
      const isListed =
        finding?.title === aim ||
        finding?.status === 'refuted' ||
        watch === monitors.find((each) => each(look)?.harder);
      return finding && { ...finding, charted: !isListed };
    });
  run.watch(mindChangeCount(outputs));
  return {
    verdicts: {
      title: 'The verdicts',
      caption: '“Holds so far” and “not so far” can change with the next datum. “Refuted” cannot.',
      view: board(monitors),
    },
    mindChanges: {
      title: 'Mind changes',
      caption: 'The line rises whenever the index changes. The dot is the last change so far.',
      view: mindChangePlot(outputs),
    },
  };
}
