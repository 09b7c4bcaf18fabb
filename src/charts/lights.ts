import { belongsTo, thing } from '../core/trace/things';
import type { Thing } from '../core/trace/things';
import type { View } from '../core/trace/views';
import type { Figure } from './marks';
import { sceneOf } from './scene';

type Mark = Figure['marks'][number];

/** Up to so many nodes, events or dots are drawn one by one while anything is lit, so that each can be. */
export const APART = 5000;

/** What a picture cannot be read without. */
const FRAME = /(^| )(axis|key)=|^(part=\S+ ?)*$/;

/** The headings of a lit cell's row and column, or the label of a lit event's lane. */
const frames = (own: Thing, light: Thing) =>
  belongsTo(light, own.replace(/part=\S+ /g, '')) && /(^| )(row|column|lane)=\S+$/.test(own);

/** Which marks of the chart with that number stay lit. Undefined if it has nothing that is pointed at, and so stays as it is. */
export function litIn(
  scene: Figure,
  chart: number,
  lights: readonly Thing[],
): ((mark: Mark) => boolean) | undefined {
  const here = [...new Set(lights)].filter(
    (light) => !/(^| )chart=/.test(light) || belongsTo(light, thing.chart(chart)),
  );
  const exact = new Set(here);
  const isPointedAt = ({ of = '', index }: Mark) => {
    const own = `${of} ${thing.chart(chart)}${index === undefined ? '' : ` ${thing.index(index)}`}`;
    return exact.has(of) || here.some((light) => belongsTo(own, light));
  };
  const pointedAt = scene.marks.filter(isPointedAt);
  if (pointedAt.length === 0) return undefined;
  // A row that is headed by a hypothesis shows that hypothesis in all its cells.
  const rows = new Set(
    pointedAt
      .filter(({ of = '', index }) => index !== undefined && /(^| )row=\S+$/.test(of))
      .map(({ of }) => of),
  );
  return (mark) => {
    const { of = '' } = mark;
    return (
      FRAME.test(of) ||
      isPointedAt(mark) ||
      rows.has(of.replace(/ column=\S+$/, '')) ||
      here.some((light) => frames(of, light))
    );
  };
}

/** The first chart that has a mark for the earliest of the lights that has one anywhere. */
export function chartLitBy(views: readonly View[], lights: readonly Thing[]): number | undefined {
  const scenes = lights.length > 0 ? views.map((view) => sceneOf(view, 640, 400, 13, APART)) : [];
  for (const light of lights) {
    const chart = scenes.findIndex((scene, number) => litIn(scene, number, [light]));
    if (chart >= 0) return chart;
  }
  return undefined;
}

/** Whether a user who picks a mark of this thing has pointed at something. The frame and shared marks are no one thing. */
export const isPointable = (of: Thing): boolean => !FRAME.test(of) && !/(^| )(grid|tree)$/.test(of);

const MOST_LISTED = 300;

/** What can be pointed at, for someone without a pointer. Each is named by its words and its first label. */
export function pointablesIn({ marks }: Figure): { of: Thing; name: string }[] {
  const labels = new Map<Thing, string>();
  for (const mark of marks)
    if (mark.of && isPointable(mark.of) && !labels.get(mark.of))
      labels.set(mark.of, mark.kind === 'text' ? `: ${mark.whole ?? mark.text}` : '');
  return [...labels]
    .slice(0, MOST_LISTED)
    .map(([of, label]) => ({ of, name: of.replaceAll('=', ' ').replaceAll('%20', ' ') + label }));
}
