import { Fault, InputError, within } from '../errors';
import { GrowingSet } from '../machine/growing-set';
import { PAUSE } from '../machine/sequence';
import type { Sequence } from '../machine/sequence';
import { table } from '../machine/templates';
import type { Term } from '../machine/term';
import { grouped } from '../notation';
import { parseProgram } from '../texts/parse-program';
import type { Learner } from './learner';

export const BY_HAND = 'by hand';

const MOST_MOVES = 10_000;

/** A person who is being the learner has not answered on this input yet. */
export class Unanswered extends Fault {
  constructor(readonly input: Sequence) {
    super(`no conjecture has been given on ${input.name()}`);
  }
}

type Move = number | Term | 'content' | 'table';

export const isByHand = (source: string): boolean => /^\s*by[ -]hand\b/i.test(source);

function parseMove(text: string, before: Move | undefined, reading: 'set' | 'function'): Move {
  const word = text.trim().toLowerCase();
  if (word === 'content' || word === 'table') return word;
  if (/^\d{1,15}$/.test(word)) return Number(word);
  if (word !== 'same') return parseProgram(text, reading);
  if (before === undefined) throw new InputError('There is no earlier move to repeat.', 0, text.length);
  return before;
}

/**
 * "by hand", and then a move to a line: a set or function, an index, `content`, `table` or `same`, perhaps
 * followed by "5 times". The n-th move answers the n-th datum.
 */
export function learnerByHand(source: string, reading: 'set' | 'function'): Learner {
  const moves: Move[] = [];
  for (const { 1: text, 2: times = '1', index } of [
    ...source.matchAll(/^(.*?\S)(?:\s+(\d+) times)?\s*$/gim),
  ].slice(1)) {
    if (moves.length + Number(times) > MOST_MOVES)
      throw new InputError(`A game may have ${grouped(MOST_MOVES)} moves.`, index, index + text.length);
    moves.push(
      ...Array<Move>(Number(times)).fill(within(index, () => parseMove(text, moves.at(-1), reading))),
    );
  }
  return {
    key: `learner ${JSON.stringify(source)}`,
    start(machine) {
      const content = new GrowingSet();
      let input = machine.empty;
      return {
        *next(datum) {
          input = input.append(datum);
          if (datum !== PAUSE) content.add(datum);
          const move = moves[input.length - 1];
          if (move === undefined) throw new Unanswered(input);
          if (move === 'table' && input.ancestor(({ last }) => last === PAUSE).parent)
            throw new Fault('a text with pauses has no table');
          return typeof move === 'number'
            ? move
            : machine.claim(move === 'content' ? content.term() : move === 'table' ? table(input) : move);
        },
      };
    },
  };
}
