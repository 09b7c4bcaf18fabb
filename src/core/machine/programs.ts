// Users' programs as terms, and the built-ins through which they reach the numbering.
import { Fault, InputError } from '../errors';
import type { Program } from '../language/bytecode';
import type { Routine } from '../language/routine';
import { setOf } from '../language/collections';
import { compile } from '../language/compiling/compile';
import { blocks, natural } from '../language/integers';
import { charge, strain, strainDecimal } from '../language/meter';
import { ROOT } from '../language/modules/math';
import type { Listener } from '../language/strings/string-builtins';
import { Thread } from '../language/thread';
import { natives, Tuple } from '../language/values';
import type { Value } from '../language/values';
import { pairNat, unpairNat } from '../numbers';
import type { Nat } from '../numbers';
import type { Work } from './computation';
import { cofiniteOf, finiteOf } from './named-sets';
import { sequenceOf } from './named-values';
import { fixedPoint, pad, patch, smn, splice, table } from './templates';
import type { Machine, Term } from './term';

export interface Host extends Listener {
  machine: Machine;
  /** The running program's index. A learner has none. */
  self?: number;
}

const index = (value: Value) => natural(value, 'an index');
const argument = (value: Value) => natural(value, 'an argument');
const bound = (value: Value) => Math.min(Number(natural(value, 'a step bound')), Number.MAX_SAFE_INTEGER);

const claiming =
  (term: (args: Value[], machine: Machine) => Term) =>
  (args: Value[], { machine }: Host) => {
    charge(1);
    // A term's key spells its arguments out.
    for (const arg of args) if (typeof arg === 'bigint') strainDecimal(arg);
    return machine.claim(term(args, machine));
  };

function* phi([e, x, steps = null]: Value[], { machine }: Host): Work<Value> {
  if (typeof x === 'bigint') strain(32 * blocks(x));
  return (yield* machine.phi(index(e), argument(x), steps === null ? Infinity : bound(steps))) ?? null;
}

function* W([e, steps]: Value[], { machine }: Host): Work<Value> {
  const listed = yield* machine.W(index(e), bound(steps));
  yield listed.size;
  return setOf(listed.members());
}

const THEORY = natives({
  phi: [2, 3, phi],
  W: [2, 2, W],
  smn: [2, 2, claiming(([e, a]) => smn(index(e), argument(a)))],
  pad: [1, 2, claiming(([e, tag = 0]) => pad(index(e), argument(tag)))],
  fix: [1, 1, claiming(([f]) => fixedPoint(index(f)))],
  patch: [3, 3, claiming(([e, x, value]) => patch(index(e), argument(x), argument(value)))],
  finite: [1, 1, claiming(([members], machine) => finiteOf(members, machine))],
  cofinite: [1, 1, claiming(([holes], machine) => cofiniteOf(holes, machine))],
  table: [1, 1, claiming(([values], machine) => table(sequenceOf(values, machine)))],
  splice: [2, 2, claiming(([values, e], machine) => splice(sequenceOf(values, machine), index(e)))],
  member: [
    1,
    1,
    claiming(([i], { family }) => {
      if (!family) throw new Fault('member(i) needs a class that is written as main(i, x)');
      return family.member(argument(i));
    }),
  ],
  pair: [
    2,
    2,
    (args) => {
      const [x, y] = args.map(argument);
      charge((blocks(x) + blocks(y)) ** 2);
      return pairNat(x, y);
    },
  ],
  unpair: [
    1,
    1,
    ([value]) => {
      const z = argument(value);
      charge(4 * blocks(z) ** 2);
      if (z >= 2 ** 48) strain(ROOT);
      return new Tuple(unpairNat(z));
    },
  ],
  me: [
    0,
    0,
    (_, { self }: Host) => {
      if (self === undefined) throw new Fault('me() is the index of a program with main; a learner has none');
      return self;
    },
  ],
});

export const compileProgram = (source: string): Program => compile(source, THEORY);

/** The function of that name, which must take that many arguments. */
export function exported(program: Program, signature: string): Routine {
  const [name, ...parameters] = signature.match(/\w+/g)!;
  const routine = program.exports.get(name);
  if (!routine) throw new InputError(`Define ${signature}.`, 0, program.source.indexOf('\n') + 1);
  if (parameters.length > routine.parameters || parameters.length < routine.parameters - routine.defaults)
    throw new InputError(`This must be ${signature}.`, routine.from, routine.from + 4 + name.length);
  return routine;
}

/** A program with `main(x)`. With more parameters, `main(a, b, c)` is given the parts of ⟨a, ⟨b, c⟩⟩. */
export function programTerm(source: string, name = 'program', { print }: Listener = {}): Term {
  const program = compileProgram(source);
  const main = program.exports.get('main');
  const arity = Math.max(1, main ? main.parameters - main.defaults : 1);
  if (arity === 1) exported(program, 'main(x)');
  return {
    key: `program ${source}`,
    name: () => name,
    source,
    compute(x, machine, self) {
      const args: Nat[] = [x];
      while (args.length < arity) args.push(...unpairNat(args.pop()!));
      return new Thread(program, [], { machine, self, print } satisfies Host, true, 'main', args);
    },
  };
}
