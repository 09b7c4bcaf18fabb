// The Ex learner of Theorems 29 and 31, on the user's text.
import type { Look, Run } from '../../../kit/charts';
import { textSource, type TextPlan } from '../../../kit/entry';
import { PAUSE, PeriodicSet, upTo, type Term, type Work } from '../../../kit/mathematics';
import { assess, EX, exactTarget, type Background, type TextSource } from '../../../kit/verdicts';
import { grouped, type Line } from '../../../kit/words';
import { STEPS_PER_STAGE, type Explainer, type Shape, type TrapClass } from './halting-trap';
import { learnText } from './text-half';

/** The stage at which e enters K: Infinity if it has ended without a value, and undefined if it is still silent. */
function haltingStage(look: Look, e: number): number | undefined {
  const { observer, judge } = look;
  const { answer, steps } = observer.probe(e, e, judge.budget(look).place);
  if (answer === undefined) return undefined;
  if (answer === null) return Infinity;
  const stage = Math.max(1, Math.floor(steps / STEPS_PER_STAGE) - 1);
  return upTo(3)
    .map((k) => stage + k)
    .find((s) => observer.value(e, e, STEPS_PER_STAGE * s) !== undefined);
}

/** The program and the bound that a target's members announce. */
function shapeOf(family: TrapClass, target: PeriodicSet): Shape {
  const { exceptions, pattern } = target;
  const firstUsual = upTo(pattern.length).map((r) => (exceptions.at(-1) ?? -1) + 1 + r);
  return [...exceptions, ...upTo(pattern.length), ...firstUsual]
    .filter((x) => target.has(x))
    .reduce(family.read, {});
}

function claimOn(family: TrapClass, source: TextSource, isRestless: boolean): Background {
  const target = exactTarget(source);
  if (!(target instanceof PeriodicSet)) return {};
  const { e, d = 0 } = shapeOf(family, target);
  if (e === undefined) return { inClass: false };
  const isTarget = (term: Term) => {
    const set = term.exact?.(() => undefined);
    return set instanceof PeriodicSet ? set.equals(target) : undefined;
  };
  const [isLarge, isSmall] = [isTarget(family.large(e)), isTarget(family.small(e, d))];
  if (!isLarge && !isSmall) return { inClass: isLarge === false && isSmall === false ? false : undefined };
  if (isLarge && isRestless)
    return {
      inClass: true,
      assess(look, guess) {
        const halts = haltingStage(look, e) ?? Infinity;
        return halts < Infinity
          ? {
              is: 'wrong',
              words: `will not last, since $M$ sees program $${e}$ halt after ${grouped(halts)} data`,
            }
          : assess(look, source, guess);
      },
    };
  return {
    inClass(look) {
      if (isLarge) return true;
      const halts = haltingStage(look, e);
      return halts === undefined ? undefined : d < halts && halts < Infinity;
    },
    waits(look) {
      const halts = haltingStage(look, e);
      if (halts === undefined)
        return isSmall
          ? { text: `Program $${e}$ is not seen to halt, and the target is in the class only if it does.` }
          : undefined;
      return look.stage <= 2 * halts && halts < Infinity
        ? { text: `$M$ sees program $${e}$ halt only after ${grouped(halts)} data.`, until: 2 * halts + 4 }
        : undefined;
    },
  };
}

export function learnTrapClass(
  run: Run,
  family: TrapClass,
  { M: learner, isRestless = false }: Explainer,
  values: { target: Term; text: TextPlan },
  explain: Line<[guess: number, length: number, d: number, standing: string]>,
): Work<string> {
  const source = textSource('set', values.text, values.target);
  let shape: Shape = {};
  return learnText(run, {
    source,
    learner,
    criterion: EX,
    claim: claimOn(family, source, isRestless),
    tell(guess, read, datum) {
      if (datum !== PAUSE) shape = family.read(shape, datum);
      run.at(
        explain,
        guess,
        read,
        shape.d ?? 0,
        shape.e === undefined ? '$e$ has yet to come' : `$e = ${shape.e}$`,
      );
    },
  });
}
