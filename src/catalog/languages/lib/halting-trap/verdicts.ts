import type { Followed, Look } from '../../../../kit/charts';
import { PeriodicSet, upTo, type Term } from '../../../../kit/mathematics';
import { assess, cannotTell, EX, exactTarget, monitor } from '../../../../kit/verdicts';
import type { Background, TextSource, Wait } from '../../../../kit/verdicts';
import { grouped } from '../../../../kit/words';
import { watchWaiting } from '../overhang/verdicts';
import type { trapAdversary, TrapPlan } from './adversary';
import { STEPS_PER_STAGE, type TrapClass, type TrapIndex } from './construction';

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
function announcedBy(family: TrapClass, target: PeriodicSet): TrapIndex {
  const { exceptions, pattern } = target;
  const firstUsual = upTo(pattern.length).map((r) => (exceptions.at(-1) ?? -1) + 1 + r);
  return [...exceptions, ...upTo(pattern.length), ...firstUsual]
    .filter((x) => target.has(x))
    .reduce(family.read, {});
}

/** What is known of M on the user's text. Unless it checks the bound, it never settles on the large set once it has seen e halt. */
export function explainerBackground(family: TrapClass, source: TextSource, checksBound = true): Background {
  const target = exactTarget(source);
  if (!(target instanceof PeriodicSet)) return {};
  const { e, d = 0 } = announcedBy(family, target);
  if (e === undefined) return { inClass: false };
  const isTarget = (term: Term) => {
    const set = term.exact?.(() => undefined);
    return set instanceof PeriodicSet ? set.equals(target) : undefined;
  };
  const isLarge = isTarget(family.large(e));
  const isSmall = isTarget(family.small(e, d));
  if (!isLarge && !isSmall) return { inClass: isLarge === false && isSmall === false ? false : undefined };
  if (isLarge && !checksBound)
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

/** The case in which e never halts, and the verdict on M. */
export function judgeTrap(
  duel: Followed<typeof trapAdversary>,
  { family, followsSmall, checksBound }: TrapPlan,
): void {
  const { run } = duel;
  watchWaiting(duel, "$e$ never halts, and $M'$ misses the set that this text is for");
  /** The set that the text is for, and the stage by which M will have seen e halt. */
  const aims = duel.track<{ target: Term; due?: number }>({
    start: ({ e }) => ({ target: family.large(e) }),
    halt: ({ e, d, halts, bound, length }) => ({
      target: followsSmall ? family.small(e, d) : family.large(e),
      due: run.stage + Math.max(0, halts - (followsSmall || !checksBound ? length : bound)),
    }),
  });
  run.watch((look) => {
    const aim = aims.at(look.step);
    if (!aim) return undefined;
    const { target, due = -1 } = aim;
    const text = `The text passes the halting time of $e$ only at stage ${grouped(due)}.`;
    const isDoomed = !checksBound && !followsSmall && due >= 0;
    const waits = (): Wait | undefined =>
      !isDoomed && look.stage <= 2 * due ? { text, until: 2 * due + 4 } : undefined;
    // The adversary takes data back, so the tape is no evidence about the target.
    const standard = { reading: 'set', target, unread: true } as const;
    const found = monitor(EX, duel.outputs(), standard, { of: 'M', waits })(look);
    return found && isDoomed && found.status === 'holds'
      ? { title: found.title, ...cannotTell(`$M$ has kept its guess so far. ${text}`, { until: due + 8 }) }
      : found;
  });
}
