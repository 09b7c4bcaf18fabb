import { outputLanes } from '../../core/channels/conjecture-views';
import { Conjectures } from '../../core/channels/conjectures';
import { above } from '../../core/channels/stack';
import type { Chart, Run } from '../../core/run/run';

/** Channels for the learners that a transformation is given and the one that it makes, and their common chart. */
export function beforeAndAfter(run: Run, givenNames: string[], madeName: string, caption: string) {
  const given = givenNames.map((_, i) => new Conjectures(run, i === 0 ? 'opponent' : 'second'));
  const made = new Conjectures(run);
  const most = given.length > 1 ? 2 : 3;
  const chart: Chart = {
    title: 'The outputs, before and after',
    caption,
    view: above(
      ...given.map((channel, i): Parameters<typeof above>[0] => [
        `${givenNames[i]}, as given`,
        outputLanes(channel, { most }),
      ]),
      [`${madeName}, the new learner`, outputLanes(made, { most: given.length > 1 ? 2 : 4 }), 1.4],
    ),
  };
  return { given, made, chart };
}
