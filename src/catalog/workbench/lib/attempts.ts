// The targets and texts that the breaker tries, each with the number of stages that its data need.
import { range, transpose } from 'd3-array';
import { PeriodicSet, Seeded, upTo } from '../../../kit/mathematics';
import { parseProgram } from '../../../kit/parsing';
import { CLASSES, type Reading } from './classes';
import { CRITERIA, type CriterionName } from './criteria';

export interface Attempt {
  target: string;
  text: string;
  inClass: boolean;
  /** By this stage the text has shown all that is special about the target. */
  shown: number;
}

/** A text, how many stages it spends on a member, and how long it holds one back. */
type Text = [text: string, pace: number, delay?: number];

/** How many data come before the target has left its exceptions behind and gone round its period twice. */
function extentOf(reading: Reading, target: string): number {
  const exact = parseProgram(target, reading).exact?.(() => undefined);
  if (!exact) return 8;
  if (!(exact instanceof PeriodicSet)) return exact.opening.length + 2 * exact.cycle.length;
  return exact.isFinite ? exact.exceptions.length : (exact.exceptions.at(-1) ?? 0) + 2 * exact.pattern.length;
}

const IN_ORDER: Text = ['canonical', 1];

const attemptOf = (
  reading: Reading,
  target: string,
  [text, pace, delay = 0]: Text,
  inClass: boolean,
): Attempt => ({
  target,
  text,
  inClass,
  shown: pace * extentOf(reading, target) + delay,
});

const RUNGS = [...range(2, 14), 16, 20, 25, 31, 39, 48, 60];

/** For each kind of member, targets that grow a little at a time. On these a slow learner lags before it seems to fail. */
export function laddersOf(reading: Reading, name: string): Attempt[][] {
  const rungs = RUNGS.map((size) => CLASSES[reading][name].past(size));
  return transpose<string>(rungs).map((ladder) =>
    ladder.map((target) => attemptOf(reading, target, IN_ORDER, true)),
  );
}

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
function farTexts(target: string, far: number): Text[] {
  const set = parseProgram(target, 'set').exact!(() => undefined) as PeriodicSet;
  const cycle =
    set.isFinite && set.exceptions.length > 1 ? [[`(${set.exceptions.join(', ')})*`, 1] as Text] : [];
  return [
    ...cycle,
    [`ascending, after ${far} pauses`, 1, far],
    [`delay ${set.least ?? 0} until ${far}`, 1, far],
  ];
}

interface Wanted {
  class: string;
  aim: CriterionName;
  seed: number;
}

/** The simplest first. From the sixth on, every other one goes past `far` until those are used up. */
export function* attemptsOf(reading: Reading, wanted: Wanted, far: number): Generator<Attempt, never> {
  const random = new Seeded(wanted.seed);
  const [own, widest] = [CLASSES[reading][wanted.class], Object.values(CLASSES[reading]).at(-1)!];
  const attempt = attemptOf.bind(null, reading);
  const targets = own.past(far);
  const texts = targets.map((target) => (reading === 'set' ? farTexts(target, far) : [IN_ORDER]));
  const pending = upTo(3).flatMap((kind) =>
    targets.flatMap((target, i) => (kind < texts[i].length ? [attempt(target, texts[i][kind], true)] : [])),
  );
  for (let n = 0; ; n++) {
    const size = Math.floor(Math.sqrt(n));
    // Every other text is from outside the class, for an aim that speaks of all texts.
    const from = CRITERIA[wanted.aim].bindsEverywhere && n % 2 === 1 ? widest : own;
    const target = from.member(size, random);
    yield attempt(target, reading === 'set' ? ordinaryText(n, size, random) : IN_ORDER, from === own);
    if (n >= 5 && pending.length > 0) yield pending.shift()!;
  }
}
