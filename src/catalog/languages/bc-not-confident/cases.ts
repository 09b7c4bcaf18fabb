// Which case each of the two proofs is in.
import { History, Variable, type Look, type Run } from '../../../kit/charts';
import { among, KeyLog, PeriodicSet, recurs, type Exact } from '../../../kit/mathematics';
import { caseFinding, Progress, type Standing } from '../../../kit/verdicts';
import { hyp, plural } from '../../../kit/words';
import type { Climber, Event } from './adversary';
import type { Trial } from './trials';

/** All that has happened at one height of the staircase. */
class Height {
  /** The floors taken there, and the stages at which they were. */
  readonly floors = new KeyLog<number>();
  readonly moves: number[] = [];
  /** The stages at which the next number broke the floor, and at which it turned up in A. */
  readonly rejections: number[] = [];
  readonly entries: number[] = [];
}

interface Landing {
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

/** Proof 2. Its progress is the number of steps whose floors stand. */
export class ClimbCase {
  private readonly progress: Progress;
  private readonly heights: Height[] = [];
  private readonly landings: History<number, Landing>;

  constructor(
    private readonly run: Run,
    private readonly climber: Climber,
  ) {
    this.landings = new History(run);
    this.progress = new Progress(run, {
      rising: ({ level, tip }) =>
        `The staircase has ${plural(tip, 'step')}, and ${level} of them ${level === 1 ? 'has' : 'have'} stood for long. If it rises for ever, no index recurs and $N$ is not confident.`,
      stuck: (standing, look) => this.obstacle(standing, look).text,
      doubt: (standing, look) => {
        const obstacle = standing.course === 'stuck' ? this.obstacle(standing, look) : undefined;
        return obstacle?.isDoubt && obstacle.text;
      },
    });
  }

  note({ kind, stair }: Event): void {
    const { top, isLevel } = this.climber;
    const height = (this.heights[top.n] ??= new Height());
    const { stage } = this.run;
    if (kind === 'floor') {
      height.floors.add(stair.floor);
      height.moves.push(stage);
    }
    if (kind === 'rejected') height.rejections.push(stage);
    if (kind === 'entered') height.entries.push(stage);
    const { floor, stranger } = top;
    const [moves, rejections] = [height.moves.length, top.rejected.size];
    this.landings.set(top.n, { floor, stranger, isLevel, moves, rejections });
    this.progress.reach(top.n);
  }

  private obstacle({ level }: Standing, { step, stage }: Look): Obstacle {
    const height = this.heights[level];
    const { floor, stranger, isLevel, moves, rejections } = this.landings.get(level, step)!;
    const goesOn = (stages: number[]) => recurs(stage + 1, among(stages));
    if (goesOn(height.moves)) {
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
        text: `${hyp(floor)} keeps returning both with $${stranger}$ and without it. If that lasts and $${stranger} \\notin A$, $N$ fails on one of two sets of the class.`,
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
}

interface Trials {
  sets: number;
  twice: number | undefined;
  /** A hole that its text has not got far past. */
  ahead: number | undefined;
  holes: readonly number[];
  reach: number;
}

function unripe({ sets, twice, ahead, holes, reach }: Trials, set: Exact | undefined): string | undefined {
  if (sets < 2) return `Below $${reach}$, $W_e$ has too few non-members to make two sets.`;
  const late = set instanceof PeriodicSet ? holes.find((x) => set.has(x)) : undefined;
  if (late !== undefined) return `The hole $${late}$ is a member that $W_e$ has yet to list.`;
  return twice === undefined && ahead !== undefined
    ? `The text for one set has not got far past its hole at $${ahead}$.`
    : undefined;
}

/** Proof 1. It is stuck once the oracle's answers have lasted. */
export class TrialCase {
  private readonly progress: Progress;
  private readonly states: Variable<Trials>;
  private retractions = 0;
  private answer = '';

  constructor(run: Run, e: number) {
    [this.states, this.progress] = [new Variable(run), new Progress(run)];
    const set = run.machine.exact(e);
    run.watch((look) => {
      const trials = this.states.at(look.step);
      if (!trials) return undefined;
      const { sets, twice } = trials;
      const standing = this.progress.standing(look.step);
      const soFar = 'The oracle’s answers have not yet lasted.';
      return caseFinding(standing, look, {
        soFar,
        text:
          twice === undefined
            ? `No index has kept returning on two of these ${sets} sets, so they show nothing against $N$.`
            : `${hyp(twice)} keeps returning on two sets. If that lasts, $W_e$ is coinfinite, or $N$ fails on a set of the class.`,
        doubt: unripe(trials, set) ?? (standing.course === 'stuck' ? undefined : soFar),
      });
    });
  }

  note(trials: Trial[], twice: number | undefined, reach: number): void {
    const holes = trials.at(-1)?.holes ?? [];
    const ahead = trials.find((trial) => !trial.isPastHoles)?.holes.at(-1);
    const answer = twice === undefined ? `holes ${holes}` : String(twice);
    if (answer !== this.answer) this.progress.reach(++this.retractions);
    this.answer = answer;
    this.states.set({ sets: trials.length, twice, ahead, holes, reach });
  }
}
