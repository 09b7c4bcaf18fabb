// Runs in the page, beside uPlot, on the same points.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { LIGHT } from '../../src/charts/palette';
import { Picture } from '../../src/charts/Picture';
import { sceneOf } from '../../src/charts/scene';
import { Curves } from '../../src/core/channels/curves';
import { machineWithShelf } from '../../src/core/machine/machine';
import { Look } from '../../src/core/trace/look';
import { Observer } from '../../src/core/trace/observer';
import { Trace } from '../../src/core/trace/trace';

window.redrawSeries = (times) => {
  const [trace, observer, line] = [new Trace(), new Observer(machineWithShelf()), { text: '' }];
  const curves = new Curves(trace);
  curves.declare(0, { label: '', ink: 'ink' });
  for (let i = 0; i < 1e6; i++) {
    curves.add(0, i % 2 ? Math.floor((i * 2) / 3) : 0);
    trace.record(line, []);
    trace.closeStage();
  }
  const [root, view] = [
    createRoot(document.body.appendChild(document.createElement('div'))),
    curves.view({ y: { label: 'y' } }),
  ];
  return Array.from({ length: times }, (_, i) => {
    const start = performance.now();
    const scene = sceneOf(
      view(new Look(trace, Math.floor((((i + 1) * 0.618) % 1) * 1e6), observer)),
      560,
      340,
      14,
    );
    flushSync(() => root.render(<Picture scene={scene} palette={LIGHT} width={560} />));
    void document.body.offsetHeight;
    return performance.now() - start;
  });
};
