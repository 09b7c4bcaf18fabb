import { timeline } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { raster } from '../../../core/channels/raster';
import type { Work } from '../../../core/machine/computation';
import { upTo } from '../../../core/numbers';
import type { Run } from '../../../core/run/run';
import { PeriodicSequence } from '../../../core/texts/periodic-sequence';
import { exactTarget } from '../../../core/texts/text';
import type { TextSource } from '../../../core/texts/text';
import type { Look } from '../../../core/trace/look';
import { readAlong } from '../learner-half';
import { codeOf, pathFollower } from './learner';
import { proof } from './proof';

/** False where the target is seen to be no 0^e 1 A with A a path. That a path is isolated can never be seen. */
function isInClass(look: Look, source: TextSource, { tape }: Run): false | undefined {
  const exact = exactTarget(source);
  const data = upTo(tape.writtenBy(look.step)).map((x) => tape.cell(x));
  const values = exact instanceof PeriodicSequence ? [...exact.opening, ...exact.cycle] : undefined;
  if ((values ?? data).some((value) => value > 1) || values?.includes(1) === false) return false;
  const e = data.indexOf(1);
  for (let end = e + 1; e >= 0 && end <= data.length; end++) {
    const code = codeOf(data.slice(e + 1, end).join(''));
    if (typeof code !== 'number') break;
    if (look.observer.value(e, code) !== undefined) return false;
  }
  return undefined;
}

export function onText(run: Run, source: TextSource): Work<string> {
  const outputs = new Conjectures(run);
  run.show(
    {
      title: 'The BC learner against the target',
      caption:
        'A guess is silent at a fork that the data have not passed. Past the last fork it gives every bit.',
      view: raster(outputs, source),
    },
    {
      title: 'Its indices',
      caption: 'After the opening no index comes twice, so this learner is not confident.',
      view: timeline(outputs),
    },
  );
  run.check(outputs, source, ['BC'], { inClass: (look) => isInClass(look, source, run) });
  return readAlong(run, source, pathFollower, outputs, (...reading) => run.at(proof.learnable, ...reading));
}
