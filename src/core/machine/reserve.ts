import { compile } from '../language/compiling/compile';
import type { Program } from '../language/bytecode';
import { Thread } from '../language/thread';
import { unpairNat } from '../numbers';
import type { Term } from './term';

/** The lines of the block with this rank. Rank 0 is empty, and 1 + ⟨s, b⟩ is statement s, then block b. */
function block(rank: bigint, counters: Set<string>): string[] {
  if (rank === 0n) return [];
  const [statement, rest] = unpairNat(rank - 1n).map(BigInt);
  const kind = statement % 3n;
  const [counter, body] = kind === 2n ? unpairNat(statement / 3n).map(BigInt) : [statement / 3n, 0n];
  const name = counter === 0n ? 'x' : `c${counter}`;
  counters.add(name);
  const loop = () => [
    `while ${name}:`,
    ...(body ? block(body, counters) : ['pass']).map((line) => `    ${line}`),
  ];
  const lines = kind === 0n ? [`${name} += 1`] : kind === 1n ? [`${name} = max(${name} - 1, 0)`] : loop();
  return [...lines, ...block(rest, counters)];
}

function counterProgram(rank: bigint): Term {
  const counters = new Set<string>();
  const body = block(rank, counters);
  counters.delete('x');
  const lines = [...[...counters].map((name) => `${name} = 0`), ...body, 'return x'];
  const source = ['def main(x):', ...lines.map((line) => `    ${line}`)].join('\n');
  let program: Program | undefined;
  return {
    key: `reserve ${rank}`,
    name: () => `counter program ${rank}`,
    about: 'Every fourth index past the shelf belongs to a fixed list of all counter programs.',
    source,
    compute: (x) => new Thread((program ??= compile(source)), [], undefined, true, 'main', [x]),
  };
}

/** Every machine meets the first programs, so these are compiled once for all. */
const MOST_KEPT = 500;
const kept = new Map<bigint, Term>();

/** A fixed list of all counter programs. They compute every partial recursive function, and claim no index. */
export function reserved(rank: bigint): Term {
  const term = kept.get(rank) ?? counterProgram(rank);
  if (rank < MOST_KEPT) kept.set(rank, term);
  return term;
}
