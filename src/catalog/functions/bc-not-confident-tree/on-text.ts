import { timeline } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { raster } from '../../../core/channels/raster';
import type { Work } from '../../../core/machine/computation';
import { attempt } from '../../../core/machine/driver';
import type { Term } from '../../../core/machine/term';
import { upTo } from '../../../core/numbers';
import type { Run } from '../../../core/run/run';
import { PeriodicSequence } from '../../../core/texts/periodic-sequence';
import { exactTarget } from '../../../core/texts/text';
import type { TextSource } from '../../../core/texts/text';
import type { Look } from '../../../core/trace/look';
import { readAlong } from '../learner-half';
import { codeOf, nextBit, pathFollower } from './learner';
import { proof } from './proof';

/** Finding guesses alike takes quadratic time, and the judge could not cover more than these. */
const LONGEST_ALIKE = 2048;

/** False where the target is seen to be no 0^e 1 A with A a path. That a path is isolated can never be seen. */
function isInClass(look: Look, source: TextSource, { tape }: Run): false | undefined {
  const exact = exactTarget(source);
  const data = upTo(tape.lengthAt(look.step)).map((x) => tape.cell(x));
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

/** A guess that predicts the next datum computes the same as the guess after it, so the first of them can stand for all. */
function firstAlike({ machine, tape, glance }: Run, outputs: Conjectures): (row: number) => Term {
  const scratch = machine.scratch('looking');
  const firsts: number[] = [];
  let [e, stem] = [-1, ''];
  return (row) => {
    for (let x = firsts.length; x <= row; x++) {
      const bit = String(tape.cell(x));
      const isForced =
        e >= 0 && x < LONGEST_ALIKE && attempt(nextBit(scratch, e, stem), glance + 100 * x) === bit;
      firsts.push(isForced ? firsts[x - 1] : x);
      if (e >= 0) stem += bit === '0' ? '0' : '1';
      else if (bit === '1' && upTo(x).every((y) => tape.cell(y) === 0)) e = x;
    }
    return machine.peek(outputs.indexAt(firsts[row]))!;
  };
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
  run.check(outputs, source, ['BC'], {
    inClass: (look) => isInClass(look, source, run),
    standIn: firstAlike(run, outputs),
  });
  return readAlong(run, source, pathFollower, outputs, (...reading) => run.at(proof.learnable, ...reading));
}
