// Texts of pairs ⟨x, f(x)⟩: in any order, with repeats and pauses, and with finitely many left out.
import type { Run } from '../../../kit/charts';
import { supplyOf, text, textFrom, textSource } from '../../../kit/entry';
import type { Parameter, Supply, TextPlan } from '../../../kit/entry';
import { cofinite, outcomeOf, pair, PAUSE, unpair } from '../../../kit/mathematics';
import type { Nat, Term, Text } from '../../../kit/mathematics';
import {
  glossOfText,
  InputError,
  pairsIn,
  parseText,
  parseTimedSet,
  parseTyped,
  Scanner,
} from '../../../kit/parsing';
import type { WrittenPair } from '../../../kit/parsing';
import { grouped, listed, setName } from '../../../kit/words';
import { codeOf, LARGEST_PART } from './pair-codes';

export type PairPlan = TextPlan | { kind: 'pairs'; data: number[] };

export interface IncompleteText {
  target: Term;
  text: PairPlan;
  omit: ReadonlySet<number>;
}

/** The codes of the pairs, and a pause for each gap. */
function coded(pairs: (WrittenPair | undefined)[]): number[] {
  const values = new Map<number, number>();
  return pairs.map((written) => {
    if (!written) return PAUSE;
    const { x, y, from, to } = written;
    if (Math.max(x, y) > LARGEST_PART)
      throw new InputError(`The parts of a pair may be at most ${grouped(LARGEST_PART)}.`, from, to);
    if ((values.get(x) ?? y) !== y)
      throw new InputError(`The value at ${x} was already given as ${values.get(x)}.`, from, to);
    values.set(x, y);
    return pair(x, y);
  });
}

function parsePairs(source: string): number[] {
  const scanner = new Scanner(source);
  const pairs: (WrittenPair | undefined)[] = [];
  while (scanner.take(/[,;\s]*/y) && !scanner.done) {
    if (scanner.take(/#/y)) {
      pairs.push(undefined);
      continue;
    }
    const x = scanner.number(LARGEST_PART) ?? scanner.expected('a pair such as 2:4, or #');
    if (!scanner.take(/:|↦|->/y)) scanner.expected(`a colon and the value at ${x}`);
    const y = scanner.number(LARGEST_PART) ?? scanner.expected(`the value at ${x}`);
    pairs.push({ x, y, from: scanner.start, to: scanner.position });
  }
  return coded(pairs);
}

/** The parameter `text`. */
export const pairText: Parameter<PairPlan> = {
  label: 'Text',
  role: 'text',
  help: 'Type pairs, as in `2:4, #, 0:3`; or the values in order, perhaps with a repeating tail; or say in what order to show the places of the target.',
  editor: 'line',
  options: text('set').options,
  parse(source) {
    if (/:|↦|->/.test(source)) return { kind: 'pairs', data: parsePairs(source) };
    const pairs = pairsIn(source);
    return pairs ? { kind: 'pairs', data: coded(pairs) } : parseText(source, 'values');
  },
  gloss(plan) {
    if (plan.kind !== 'pairs') return glossOfText(plan);
    const { data } = plan;
    return listed(data.length, (i) => (data[i] === PAUSE ? '#' : unpair(data[i]).join(' ↦ ')));
  },
  length: (plan) => (plan.kind === 'pairs' ? plan.data.length : text('function').length!(plan)),
};

/** The parameter `omit`. */
export const omitted: Parameter<ReadonlySet<number>> = {
  label: 'Left out',
  help: 'The places that the text never shows, as in `1, 6`. Leave it empty for a complete text.',
  editor: 'line',
  parse(source) {
    const refusal = new InputError(
      'Only finitely many places may be left out, such as 1, 6.',
      0,
      source.length,
    );
    if (!/^[\d\s,;∘#*()[\]⟨⟩]*$/.test(source)) {
      const { set } = parseTimedSet(source);
      if (!set.isFinite) throw refusal;
      return new Set(set.exceptions);
    }
    const { opening, cycle } = parseTyped(source);
    if (cycle.length > 0 || opening.includes(PAUSE)) throw refusal;
    return new Set(opening);
  },
  gloss: setName,
};

/** What the text is for, if that is known. */
export const targetOf = ({ text: plan, target }: IncompleteText): Term | undefined =>
  plan.kind === 'pairs' ? undefined : textSource('function', plan, target).target;

function pairSupply({ text: plan, target, omit }: IncompleteText, run: Run): Supply {
  const scratch = run.machine.scratch();
  const shown = (x: number, y: Nat) => (omit.has(x) ? PAUSE : codeOf(x, y));
  let n = 0;
  if (plan.kind === 'pairs')
    return function* () {
      const datum = plan.data.at(n++);
      return datum === undefined || datum === PAUSE ? datum : shown(...unpair(datum));
    };
  if (plan.kind === 'typed') {
    const nextValue = supplyOf({ reading: 'function', plan, target }, scratch);
    return function* () {
      const y = yield* nextValue();
      return y === undefined ? undefined : shown(n++, y);
    };
  }
  const nextPlace = supplyOf({ reading: 'set', plan, target: cofinite(omit) }, scratch);
  const e = scratch.claim(target);
  return function* () {
    const x = (yield* nextPlace())!;
    if (x === PAUSE) return x;
    const value = yield* outcomeOf<Nat>(scratch.phi(e, x), () => `The target at ${x}`);
    return codeOf(x, value);
  };
}

/** As `openText`, for a text of pairs. Each datum is a code ⟨x, y⟩ or a pause. */
export function openPairs(run: Run, values: IncompleteText): Text {
  run.tape.pairs = true;
  return textFrom(run, pairSupply(values, run));
}
