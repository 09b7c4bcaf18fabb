// Whether a target is in a class whose members carry an index of their own. Undefined where the run cannot know.
import type { Look } from '../../../kit/charts';
import { PeriodicSequence, PeriodicSet, type Term } from '../../../kit/mathematics';
import { assess, exactTarget, waitFor, type Background, type TextSource } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';

/** Whether e is an index of the target, if that is decided for good. */
export function isIndexOf(look: Look, source: TextSource, e: number): boolean | undefined {
  const { is, sure } = assess(look, source, e);
  return sure ? is === 'right' : undefined;
}

/** The target's values, where they are known outright. */
function knownValues(source: TextSource): PeriodicSequence | undefined {
  const exact = exactTarget(source);
  return exact instanceof PeriodicSequence ? exact : undefined;
}

/** The set that a program accepts, where that is known outright. */
export function knownSet(term: Term): PeriodicSet | undefined {
  const exact = term.exact?.(() => undefined);
  return exact instanceof PeriodicSet ? exact : undefined;
}

const firstPeriod = ({ opening, cycle }: PeriodicSequence) => [...opening, ...cycle];

/** The functions whose least value is an index of theirs, and the learner that outputs the least value seen. */
export function leastValueBackground(source: TextSource): Background {
  const f = knownValues(source);
  if (!f) return {};
  const values = firstPeriod(f);
  const least = values.reduce((a, b) => Math.min(a, b));
  const x = values.indexOf(least);
  return {
    inClass: (look) => isIndexOf(look, source, least),
    waits: waitFor(x, `The least value comes only at place ${grouped(x)}.`),
  };
}

/** The class L, and the learner that waits for the first zero. */
export function firstZeroBackground(source: TextSource): Background {
  const f = knownValues(source);
  if (!f) return {};
  const values = firstPeriod(f);
  const x = values.indexOf(0);
  if (x < 0) return { inClass: (look) => isIndexOf(look, source, values[0]) };
  return {
    inClass: x === f.opening.length && f.cycle.length === 1,
    waits: waitFor(x, `The first zero comes only at place ${grouped(x)}.`),
  };
}

/** The functions whose one recurring value is an index of theirs, and the learner that echoes each value. */
export function recurringValueBackground(source: TextSource): Background {
  const f = knownValues(source);
  if (!f) return {};
  const x = f.opening.length;
  return {
    inClass: f.cycle.length === 1 && ((look) => isIndexOf(look, source, f.cycle[0])),
    waits: waitFor(x, `The repeating tail begins only at place ${grouped(x)}.`),
  };
}
