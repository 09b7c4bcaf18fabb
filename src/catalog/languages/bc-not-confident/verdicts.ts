import { History, type Followed, type FollowedOnText, type Look } from '../../../kit/charts';
import { among, KeyLog, PeriodicSet, recurs, type Exact } from '../../../kit/mathematics';
import { BC, caseFinding, exactTarget, type Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import { LastingAnswer, NOT_YET_LASTED } from '../lib/lasting-answer';
import type { adversary } from './adversary';
import { BASE, horizonAt } from './base-set';
import type { firstProof } from './construction';
import type { learner } from './learner';

/** All that has happened at one height of the staircase. */
class Height {
  /** The floors taken there, and the stages at which they were. */
  readonly floors = new KeyLog<number>();
  readonly changes: number[] = [];
  /** The stages at which the next number broke the floor, and at which it turned up in A. */
  readonly rejections: number[] = [];
  readonly entries: number[] = [];
}

/** The top stair, when it was last at some height. */
interface TopStair {
  floor: number;
  stranger: number | undefined;
  isLevel: boolean;
  moves: number;
  rejections: number;
}

/** Why the staircase gets no higher. With `isDoubt`, that is no case of the proof. */
interface Obstacle {
  text: string;
  isDoubt?: true;
}

function obstacleAt(height: Height, top: TopStair, stage: number): Obstacle {
  const { floor, stranger, isLevel, moves, rejections } = top;
  const goesOn = (stages: number[]) => recurs(stage + 1, among(stages));
  if (goesOn(height.changes)) {
    const [index] = height.floors.recurring(moves);
    return index === undefined
      ? {
          text: `The floor has moved ${plural(moves, 'time')} on one set of the class. If it never rests, no index recurs there.`,
        }
      : {
          text: `The floor keeps moving, yet keeps returning to ${hyp(index)}. Each search is too short to be sure of meeting it.`,
          isDoubt: true,
        };
  }
  if (isLevel)
    return {
      text: `${hyp(floor)} keeps returning both with $${stranger}$ and without it. If that lasts and $${stranger} \\notin A$, $M$ fails on one of two sets of the class.`,
    };
  if (goesOn(height.rejections) && rejections > 0)
    return {
      text: `All ${plural(rejections, 'number')} tried from outside $A$ broke the floor. That can last only if $A$ is decidable.`,
    };
  return goesOn(height.entries)
    ? { text: 'The numbers that seemed to be outside $A$ keep turning up in it.', isDoubt: true }
    : {
        text: 'The staircase has stopped, and no further number from outside $A$ has been tried on it. The proof needs infinitely many.',
        isDoubt: true,
      };
}

/** Proof 2. Its progress is the number of steps whose floors stand. */
export function judgeStaircase(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const heights: Height[] = [];
  const tops = new History<number, TopStair>(run);
  duel.on({
    stairs({ kind, top: { n, floor, stranger, rejected }, isLevel }) {
      heights[n] ??= new Height();
      const { floors, changes, rejections, entries } = heights[n];
      if (kind === 'floor') {
        floors.add(floor);
        changes.push(run.stage);
      }
      if (kind === 'rejected') rejections.push(run.stage);
      if (kind === 'entered') entries.push(run.stage);
      tops.set(n, { floor, stranger, isLevel, moves: changes.length, rejections: rejected.size });
    },
  });
  const obstacle = (level: number, look: Look) =>
    obstacleAt(heights[level], tops.get(level, look.step)!, look.stage);
  duel.progress({
    rising: ({ level, tip }) =>
      `The staircase has ${plural(tip, 'step')}, and ${level} of them ${level === 1 ? 'has' : 'have'} stood for long. If it rises for ever, no index recurs and $M$ is not confident.`,
    stuck: ({ level }, look) => obstacle(level, look).text,
    doubt({ course, level }, look) {
      const found = course === 'stuck' ? obstacle(level, look) : undefined;
      return found?.isDoubt && found.text;
    },
  });
}

/** The BC learner may be wrong until all of D has come. `arrivals` gives the stage at which a number first did. */
function awaitExtras(extras: PeriodicSet, arrivals: Map<number, number>, { stage }: Look): Wait | undefined {
  const cameAt = (x: number) => arrivals.get(x) ?? Infinity;
  const x = extras.exceptions.findLast((each) => cameAt(each) >= stage >> 1);
  if (x === undefined) return undefined;
  return cameAt(x) > stage
    ? { text: `The member $${x}$ of $D$ has yet to come.` }
    : {
        text: `The member $${x}$ of $D$ came only at stage ${grouped(cameAt(x))}.`,
        until: 2 * cameAt(x) + 4,
      };
}

interface HoleTest {
  holes: readonly number[];
  horizon: number;
  /** An index that keeps returning on two of the sets. */
  twice: number | undefined;
  /** A hole that its text has not got far past. */
  ahead: number | undefined;
}

function doubtOfHoles(
  { holes, horizon, twice, ahead }: HoleTest,
  base: Exact | undefined,
): string | undefined {
  if (holes.length < 2) return `Below $${horizon}$, $W_e$ has too few non-members to make two sets.`;
  const late = base instanceof PeriodicSet ? holes.find((x) => base.has(x)) : undefined;
  if (late !== undefined) return `The hole $${late}$ is a member that $W_e$ has yet to list.`;
  return twice === undefined && ahead !== undefined
    ? `The text for one set has not got far past its hole at $${ahead}$.`
    : undefined;
}

/** Proof 1. It is stuck once the oracle's answers have lasted. */
export function judgeFirstProof(moves: Followed<typeof firstProof>, extras: PeriodicSet): void {
  const { run } = moves;
  const base = run.machine.exact(BASE);
  const answers = new LastingAnswer(run);
  const tests = moves.track({
    sets({ sets, holes, twice }) {
      answers.give(twice === undefined ? `holes ${holes}` : String(twice));
      const ahead = sets.find((set) => !set.isPastHoles)?.holes.at(-1);
      return { holes, horizon: horizonAt(run.stage), twice, ahead };
    },
  });
  run.watch((look) => {
    const test = tests.at(look.step);
    if (!test) return undefined;
    const { holes, twice } = test;
    const standing = answers.standing(look.step);
    return caseFinding(standing, look, {
      soFar: NOT_YET_LASTED,
      text:
        twice === undefined
          ? `No index has kept returning on two of these ${holes.length} sets, so they show nothing against $M$.`
          : `${hyp(twice)} keeps returning on two sets. If that lasts, $W_e$ is coinfinite, or $M$ fails on a set of the class.`,
      doubt: doubtOfHoles(test, base) ?? (standing.course === 'stuck' ? undefined : NOT_YET_LASTED),
    });
  });

  const arrivals = new Map<number, number>();
  const waits = (look: Look) => awaitExtras(extras, arrivals, look);
  moves.on({
    target: ({ target }) => run.check(moves.outputs(), { reading: 'set', target }, [BC], { waits }),
    offer({ datum }) {
      const x = (datum - 1) / 2;
      if (datum % 2 === 1 && !arrivals.has(x)) arrivals.set(x, run.stage);
    },
  });
}

/** The BC learner of proof 2, on a text for A ∪ D or on one that is typed. */
export function judgeLearner(reading: FollowedOnText<typeof learner>, extras: PeriodicSet): void {
  const { run, source } = reading;
  const base = run.machine.exact(BASE);
  const typed = source.plan.kind === 'typed' && exactTarget(source);
  const arrivals = new Map<number, number>();
  reading.on({
    learn({ datum }) {
      if (!arrivals.has(datum)) arrivals.set(datum, run.stage);
    },
  });
  run.check(reading.outputs(), source, [BC], {
    inClass: typed instanceof PeriodicSet && base instanceof PeriodicSet ? typed.includes(base) : undefined,
    waits: (look) => awaitExtras(typed instanceof PeriodicSet ? typed : extras, arrivals, look),
  });
}
