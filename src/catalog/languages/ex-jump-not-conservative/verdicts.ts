import { History } from '../../../kit/charts';
import type { Conjectures, Followed, FollowedOnText, Following, Look } from '../../../kit/charts';
import { OPPONENT, outlasting, PeriodicSet, type Exact, type Term } from '../../../kit/mathematics';
import { afterEvent, assess, CONSERVATIVE, EX, exactTarget } from '../../../kit/verdicts';
import type { Background, Monitor, Standard, TextSource } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { joinOf, tagged } from '../lib/tagged-sets';
import type { adversary } from './adversary';
import { E, wholeSet } from './commitment';
import { N_ON_TEXT, type construction } from './construction';

/**
 * Which case M′ is falling into. The level is the first k at which it may have covered {e} ⊕ ℕ.
 * `said` holds its conjecture k in row k. `committed` words the case that it covers the set there.
 */
function watchCommitment(
  moves: Following,
  said: Conjectures,
  committed: (k: number, look: Look) => string | undefined,
): void {
  const whole = joinOf(E, PeriodicSet.ALL);
  const standard: Standard = { reading: 'set', target: wholeSet(E), unread: true };

  /** A member of {e} ⊕ ℕ that the index is known to lack; null if it is seen to lack none. */
  function lacked(look: Look, index: number): number | null | undefined {
    const exact = look.observer.exact(index);
    if (exact instanceof PeriodicSet) return whole.minus(exact).least ?? null;
    const { is, at } = assess(look, standard, index);
    return is === 'right' ? null : is === 'wrong' && at !== undefined && whole.has(at) ? at : undefined;
  }

  moves.progress({
    rising: ({ level }) =>
      tex`No conjecture before $k = ${level}$ has gone on listing $\{e\} \oplus \mathbb N$. If none ever does, $M'$ fails to learn that set.`,
    stuck: ({ level }, look) => committed(level, look)!,
    doubt({ course, level }, look) {
      const length = said.outputs.lengthAt(look.step);
      const index = said.indexAt(Math.min(course === 'stuck' ? level : Infinity, length - 1));
      const x = lacked(look, index);
      if (course === 'rising')
        return x === null
          ? tex`${hyp(index)} seems to cover $\{e\} \oplus \mathbb N$, which the run has yet to find.`
          : undefined;
      if (typeof x === 'number')
        return `${hyp(index)} has passed so far, but it lacks $${x}$, which the run has yet to reach.`;
      return committed(level, look) ? undefined : `Conjecture $${level}$ has not yet been seen to gain.`;
    },
  });
}

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const outputs = duel.outputs();
  /** The hole of each k, when it last gained. */
  const kept = new History<number, number>(duel.run);
  duel.on({ gain: ({ k, hole }) => kept.set(k, hole) });
  watchCommitment(duel, outputs, (k, look) => {
    const hole = kept.get(k, look.step);
    return hole === undefined
      ? undefined
      : `If ${hyp(outputs.indexAt(k))} gains for ever, $W_e$ is cofinite with a hole at $${hole}$, and $M'$ has overshot a set of the class at $k = ${k}$.`;
  });
}

/** Whether {e} ⊕ `goal` is in the class, where the notations tell. */
export function isInClass(set: Exact | undefined, goal: Exact | undefined): boolean | undefined {
  if (!(goal instanceof PeriodicSet)) return undefined;
  if (!goal.isCofinite || goal.equals(PeriodicSet.ALL)) return goal.isCofinite;
  return set instanceof PeriodicSet ? set.isCofinite && goal.includes(set) : undefined;
}

/** The tape holds only the right half of M's target. `declared` is W_e, if the oracle's answers are true ones. */
function backgroundOfM(
  outputs: Conjectures,
  source: Standard,
  inClass: boolean | undefined,
  declared: PeriodicSet | undefined,
): Background {
  const premise: Monitor = () => {
    if (!declared)
      return { title: 'true answers from K′', status: 'provisional', text: 'They are approximated.' };
    return inClass
      ? undefined
      : { title: 'target in the class', status: 'unknown', text: 'Its notation does not tell.' };
  };
  return {
    of: 'M',
    inClass,
    assumes: [premise],
    assess(look, index) {
      const [, half] = look.observer.machine.peek(index)!.args as [number, number];
      const found = assess(look, source, half);
      const isExact = found.is === 'right' && found.sure;
      return isExact ? found : { ...found, words: `has a right half that ${found.words}` };
    },
    waits(look) {
      const { exact, data } = look.judge.truth(look.observer, source);
      const holes = declared?.isCofinite ? declared.exceptions : [];
      const last = holes.at(-1) ?? 0;
      const read = data.lengthAt(look.step);
      if (last > look.stage)
        return { text: `$M$ heeds the last hole only from stage ${last} on.`, until: outlasting(last) };
      const unfilled = holes.find((z) => (exact as PeriodicSet).has(z) && !(data.positionOf(z)! < read));
      if (unfilled !== undefined) return { text: `The text has yet to fill the hole at $${unfilled}$.` };
      const changed = outputs.stageAt(outputs.lastChange(outputs.outputs.lengthAt(look.step)));
      return afterEvent(look, changed, 'What $M$ knows of the holes changed');
    },
  };
}

/** {e} ⊕ the user's target, for the monitor alone. */
function joined(source: TextSource): Term | undefined {
  const { target } = source;
  if (!target) return undefined;
  return {
    key: `tagged target ${target.key}`,
    name: () => 'the target',
    compute: (x, machine) => machine.phi(machine.claim(tagged(E, machine.claim(target))), x),
    exact: () => tagged(E, E).exact!(() => exactTarget(source)),
  };
}

/** What the thesis's test makes of the point k. It speaks of the one text 2e, 1, 3, … alone. */
function verdictOf(k: number, index: number, hole: number | undefined, isCofinite: boolean): string {
  if (hole === undefined)
    return `The oracle knows no hole above $k = ${k}$, so the test too calls $W_e$ cofinite. $M'$ may still overshoot on another text.`;
  return isCofinite
    ? tex`The oracle calls $W_e$ cofinite, with a hole at $${hole}$ above $k = ${k}$. If ${hyp(index)} covers $\{e\} \oplus \mathbb N$, $M'$ is not conservative.`
    : `The test at $k = ${k}$ calls $W_e$ coinfinite, as the oracle does. So it finds no fault in $M'$ on this $e$.`;
}

/** `declared` is W_e, if the oracle's answers are true ones. */
export function judgeTest(
  moves: FollowedOnText<typeof construction>,
  declared: PeriodicSet | undefined,
): void {
  const { run, source } = moves;
  const outputs = moves.outputs();
  const verdicts = new History<number, string>(run);
  moves.on({
    commit({ k, guess, hole, lastHole }) {
      if (k === undefined) return;
      const verdict = verdictOf(k, guess, hole, lastHole !== undefined);
      if (verdict !== verdicts.get(k)) verdicts.set(k, verdict);
    },
  });
  watchCommitment(moves, moves.outputs(OPPONENT), (k, look) => verdicts.get(k, look.step));
  const inClass = isInClass(run.machine.exact(E), exactTarget(source));
  const standard = { reading: 'set', target: joined(source), unread: true } as const;
  run.check(outputs, standard, [EX], backgroundOfM(outputs, source, inClass, declared));
  run.check(moves.outputs(N_ON_TEXT), standard, [CONSERVATIVE], { of: 'M′ on M’s text', inClass });
}
