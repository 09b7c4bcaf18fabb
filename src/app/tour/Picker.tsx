import { useEffect, useEffectEvent, useMemo } from 'react';
import { APART, isPointable, pointablesIn } from '../../charts/lights';
import { sceneOf } from '../../charts/scene';
import { plural } from '../../core/notation';
import { thing } from '../../core/trace/things';
import type { Thing } from '../../core/trace/things';
import { setControls, useControls } from '../../state/controls';
import { annotate } from '../../state/drafts';
import { MOST_LIGHTS } from '../../state/formats';
import { Button } from '../common/Button';
import { useRun, useRunStore } from '../entry/run-context';

/** In pixels. An edge or a ring is too thin to hit, so a click also takes what is near. */
const AROUND = [0, 3, 6, 10].flatMap((r) => [-r, 0, r].flatMap((dx) => [-r, 0, r].map((dy) => [dx, dy])));

function thingAt({ target, clientX, clientY }: MouseEvent, canvas: Element): Thing | undefined {
  const thingOf = (element: Element | null) => {
    const of = canvas.contains(element) && element!.closest('[data-of]')?.getAttribute('data-of');
    return of && isPointable(of) ? of : undefined;
  };
  return AROUND.reduce(
    (found, [dx, dy]) => found ?? thingOf(document.elementFromPoint(clientX + dx, clientY + dy)),
    thingOf(target as Element),
  );
}

/** Chooses what the draft's stop with that id lights, on the screen that the stop shows. */
export function Picker({ id, done }: { id: string; done(): void }) {
  const run = useRunStore();
  const lights = useControls((controls) => controls.spotlit) ?? [];
  const charts = useRun((state) => state.frame?.charts);
  const offers = useMemo(
    () => charts?.map(({ view }) => pointablesIn(sceneOf(view, 640, 400, 13, APART))),
    [charts],
  );
  const keep = (spotlit: Thing[]) => {
    setControls({ spotlit });
    annotate(id, { lights: spotlit.length > 0 ? spotlit : undefined });
  };
  const pick = (chart: number, of: Thing) => {
    const light = thing.chart(chart, of);
    if (lights.includes(light)) return keep(lights.filter((other) => other !== light));
    if (lights.length >= MOST_LIGHTS)
      return setControls({ notice: `A stop may light ${MOST_LIGHTS} marks.` });
    keep([...lights, light]);
    // A projector shows only the large chart.
    run.amend({ chart });
    annotate(id, { chart });
  };
  const click = useEffectEvent((event: MouseEvent) => {
    const canvas = (event.target as Element).closest('.canvas > svg');
    if (!canvas) return;
    // Or the inspector would open.
    event.stopPropagation();
    const of = thingAt(event, canvas);
    if (of) pick(Number(canvas.closest<HTMLElement>('[data-chart]')!.dataset.chart), of);
  });
  useEffect(() => {
    const listener = (event: MouseEvent) => click(event);
    addEventListener('click', listener, true);
    return () => removeEventListener('click', listener, true);
  }, []);
  return (
    <div className="picker row" role="group" aria-label="Marks to light">
      <span role="status">
        Click a mark to light it, and again to put it out. {plural(lights.length, 'mark')} lit.
      </span>
      <select
        aria-label="Light a mark by name"
        value=""
        onChange={({ target: { value } }) => pick(parseInt(value), value.slice(value.indexOf(' ') + 1))}
      >
        <option value="">By name…</option>
        {offers?.map((things, chart) => (
          <optgroup key={chart} label={charts![chart].title}>
            {things.map(({ of, name }) => (
              <option key={of} value={`${chart} ${of}`}>
                {lights.includes(thing.chart(chart, of)) ? `${name} (lit)` : name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Button label="Light none" disabled={lights.length === 0} onClick={() => keep([])} />
      <Button label="Done" className="primary" onClick={done} />
    </div>
  );
}
