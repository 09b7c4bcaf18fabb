// The targets and texts that the breaker tries, each with the number of stages that its data need.
import { range, transpose } from 'd3-array';
import { Seeded, upTo } from '../../../kit/mathematics';
import { SET_DRIVEN } from '../../../kit/verdicts';
import { aimOf } from './aims';
import { classOf } from './class-parameter';
import { BUILT_IN } from './classes';
import type { Draw, Reading } from './target-class';

export interface Attempt {
  target: string;
  /** How the target reads. */
  name: string;
  text: string;
  inClass: boolean;
  /** By this stage the text has shown all that is special about the target. */
  shown: number;
  /** The target's number in a class of the user's, up to which a learner may count. */
  rank?: number;
}

/** A text, how many stages it spends on a member, and how long it holds one back. */
type Text = [text: string, pace: number, delay?: number];

const IN_ORDER: Text = ['canonical', 1];

const attemptOf = (
  { target, name, extent, rank }: Draw,
  [text, pace, delay = 0]: Text,
  inClass: boolean,
): Attempt => ({
  target,
  name,
  text,
  inClass,
  shown: pace * extent + delay,
  rank,
});

const RUNGS = [...range(2, 14), 16, 20, 25, 31, 39, 48, 60];

/** For each kind of member, targets that grow a little at a time. On these a slow learner lags before it seems to fail. */
export const laddersOf = (reading: Reading, source: string): Attempt[][] =>
  transpose<Draw>(RUNGS.map(classOf(reading, source).rung)).map((ladder) =>
    ladder.map((draw) => attemptOf(draw, IN_ORDER, true)),
  );

function ordinaryText(attempt: number, size: number, random: Seeded): Text {
  const [seed, delay] = [random.below(100), 4 + random.below(12)];
  const kinds: Text[] = [
    ['ascending', 1],
    [`shuffled ${seed}, repeats 50%`, 2, 16],
    [`shuffled ${seed}, pauses 40%`, 2, 16],
    ['twice', 2],
    [`delay ${random.below(size + 1)} until ${delay}`, 1, delay],
  ];
  return kinds[attempt % kinds.length];
}

/** Texts that a bound of `far` in the learner does not cover: a long wait, a slow start, and repeats from long ago. */
function farTexts({ members = [], least = 0 }: Draw, far: number): Text[] {
  const cycle = members.length > 1 ? [[`(${members.join(', ')})*`, 1] as Text] : [];
  return [...cycle, [`ascending, after ${far} pauses`, 1, far], [`delay ${least} until ${far}`, 1, far]];
}

interface Wanted {
  class: string;
  aim: string;
  seed: number;
}

/** The simplest first. From the sixth on, every other one goes past `far` until those are used up. */
export function* attemptsOf(reading: Reading, wanted: Wanted, far: number): Generator<Attempt, never> {
  const random = new Seeded(wanted.seed);
  const [own, widest] = [classOf(reading, wanted.class), Object.values(BUILT_IN[reading]).at(-1)!];
  const targets = own.drawPast(far);
  const texts = targets.map((target) => (reading === 'set' ? farTexts(target, far) : [IN_ORDER]));
  const pending = upTo(3).flatMap((kind) =>
    targets.flatMap((target, i) => (kind < texts[i].length ? [attemptOf(target, texts[i][kind], true)] : [])),
  );
  // Order and repeats show as well within the class, where the learner is sure to answer.
  const goesOutside = aimOf(wanted.aim).named.some((each) => each.bindsEverywhere && each !== SET_DRIVEN);
  for (let n = 0; ; n++) {
    const size = Math.floor(Math.sqrt(n));
    // Every other text is from outside the class, for an aim that speaks of all texts.
    const from = goesOutside && n % 2 === 1 ? widest : own;
    const target = from.draw(size, random);
    yield attemptOf(target, reading === 'set' ? ordinaryText(n, size, random) : IN_ORDER, from === own);
    if (n >= 5 && pending.length > 0) yield pending.shift()!;
  }
}
