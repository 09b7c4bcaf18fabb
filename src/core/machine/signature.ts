import type { Nat } from '../numbers';
import { Sequence } from './sequence';
import type { Argument, Machine } from './term';

/** What an argument holds beyond what the term's name says. Numbers may be indices, which differ between runs. */
function contentOf(argument: Argument): string {
  if (typeof argument === 'string') return argument;
  if (typeof argument !== 'object') return '';
  if (argument instanceof Sequence) return `${argument.length}#${argument.hash}`;
  return 'key' in argument ? argument.key : argument.map(contentOf).join();
}

/** A term's identity across runs: equal programs have equal signatures, whatever numbers they were given. */
export function signatureOf(machine: Machine, e: Nat, depth = 0): string {
  const term = machine.peek(e);
  if (!term || depth > 8) return '…';
  return `${term.name((inner) => signatureOf(machine, inner, depth + 1))}|${term.args ? contentOf(term.args) : term.key}`;
}
