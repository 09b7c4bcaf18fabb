// Sets given by a condition: {x : x > 3}, {n ∈ N | n is even}, {2n : n in N}, or the condition alone.
import { Computation, Halting } from '../machine/computation';
import type { Work } from '../machine/computation';
import { attempt } from '../machine/driver';
import { machineWithShelf } from '../machine/machine';
import type { Machine } from '../machine/term';
import { periodicSet } from '../machine/templates';
import type { Term } from '../machine/term';
import { shortened } from '../notation';
import { upTo } from '../numbers';
import type { Nat } from '../numbers';
import { handle } from './allowance';
import { NAME, programOf, readCondition, readValue, splitOutside, treeOf, variableOf } from './formula';
import { growthOf } from './growth';
import { commonPeriod, PeriodicSet } from './periodic-set';
import type { Rewritten } from './rewritten';
import { LONGEST_PERIOD } from './set-operations';

/** The places that may be tried to find a set outright. */
const MOST_TRIED = 20_000;
/** What trying a place and compiling a condition cost, in numbers listed. */
const [TRYING, COMPILING] = [40, 5000];

/** The values of `value`, or else the x themselves, where the condition holds. */
export interface Builder {
  name: string;
  x: string;
  condition: Rewritten;
  value?: Rewritten;
}

const VARIABLE = new RegExp(`^\\s*(${NAME})\\s*(?:$|(∈|\\sin\\s))`, 'u');

export const isCondition = (source: string): boolean =>
  /[<>=≤≥⩽⩾≠≡∈∉]|\b(?:in|not|any|all|True|False)\b|\p{L}\s+(?:is\s+)?(?:even|odd|prime)\s*$/u.test(source) &&
  !/\b(?:minus|without|union|u)\s+(?:even|odd)\s*$/i.test(source);

export function conditionAlone(typed: Rewritten): Builder {
  const condition = readCondition(typed);
  const x = variableOf(condition);
  return { name: `{${x} : ${typed.text.trim()}}`, x, condition };
}

/** Reads what stands between the braces. Undefined if that is no description, but a list. */
export function builderOf(inside: Rewritten): Builder | undefined {
  const [head, bar] = splitOutside(inside, ':|');
  if (!bar) return undefined;
  const rest = inside.slice(head.text.length + 1);
  const name = `{${head.text.trim()} : ${rest.text.trim()}}`;
  const [, x, domain] = VARIABLE.exec(head.text) ?? [];
  if (domain) {
    const both = inside.replace(/[:|]/g, ({ 0: sign, index }) => (index === head.text.length ? ',' : sign));
    return { name, x, condition: readCondition(both) };
  }
  if (x) return { name, x, condition: readCondition(rest) };
  const value = readValue(head);
  return { name, x: variableOf(value), condition: readCondition(rest), value };
}

/** The term's result at x, or undefined after an error. */
function* resultOf(term: Term, x: number, machine: Machine, self: number): Work<Nat | undefined> {
  const call = new Computation(term.compute!(x, machine, self));
  for (let steps = 4; call.known < Infinity; steps *= 2) yield new Halting(call, steps);
  const result = typeof call.result === 'boolean' ? Number(call.result) : call.result;
  return (typeof result === 'number' || typeof result === 'bigint') && result >= 0 ? result : undefined;
}

/** The members that come of x = 0, 1, 2, …, one x at a time. */
function memberAt({ name, x, condition, value }: Builder) {
  const test = programOf(condition, x, 'set', name);
  const formula = value && programOf(value, x, 'function', name);
  return function* (n: number, machine: Machine, self = 0): Work<Nat | undefined> {
    if ((yield* resultOf(test, n, machine, self)) === undefined) return undefined;
    return formula ? yield* resultOf(formula, n, machine, self) : n;
  };
}

/** The set outright, where its formulas are simple enough for that. */
export function exactSetOf(builder: Builder): PeriodicSet | undefined {
  const at = memberAt(builder);
  const test = growthOf(treeOf(builder.condition));
  const value = builder.value ? growthOf(treeOf(builder.value)) : { slope: 1, bound: 0, period: 1, from: 0 };
  if (test?.slope !== 0 || !value || Math.max(test.period, value.period) > LONGEST_PERIOD) return undefined;
  const { slope, bound } = value;
  const period = commonPeriod(test.period, value.period);
  // From `start` on, a period more of x adds `stride` to a member, and no value changes its sign.
  const start = Math.max(test.from, value.from, slope === 0 ? 0 : Math.floor(bound / Math.abs(slope)) + 1);
  const stride = Math.max(0, slope * period);
  const tries = start + period;
  if (tries * Math.max(1, slope) + bound > MOST_TRIED * 10 || tries > MOST_TRIED || stride > LONGEST_PERIOD)
    return undefined;
  builder.condition.read((text) => handle(TRYING * tries + COMPILING, 0, text.length));
  const machine = machineWithShelf();
  const members = upTo(tries).map((n) => attempt(at(n, machine), 100_000) as number | undefined);
  const found = new Set(members.filter((member) => member !== undefined));
  if (stride === 0) return PeriodicSet.finite(found);
  const firsts = new Map<number, number>();
  for (const member of members.slice(start).filter((each) => each !== undefined))
    firsts.set(member % stride, Math.min(member, firsts.get(member % stride) ?? Infinity));
  const holes = [...firsts].flatMap(([r, first]) => upTo((first - r) / stride).map((k) => r + k * stride));
  return new PeriodicSet(
    upTo(stride).map((r) => firsts.has(r)),
    holes,
  ).union(PeriodicSet.finite(found));
}

/** A condition is a program that decides it. A set of values is exact if it can be, and otherwise lists them. */
export function builtTerm(builder: Builder): Term {
  const { x, condition, value } = builder;
  const name = shortened(builder.name, 40);
  if (!value) return programOf(condition, x, 'set', name);
  const exact = exactSetOf(builder);
  if (exact) return periodicSet(exact);
  const at = memberAt(builder);
  return {
    key: `values ${JSON.stringify([x, value.text, condition.text])}`,
    name: () => name,
    about: `Tries ${x} = 0, 1, 2, …, and lists the value wherever the condition holds.`,
    source: builder.name,
    reading: 'set',
    *enumerate(ledger, machine, self) {
      for (let n = 0; ; n++) {
        const member = yield* at(n, machine, self);
        if (member !== undefined) ledger.write(member);
      }
    },
  };
}
