import { Fault, InputError, within } from '../errors';
import { finite, GrowingSet } from '../machine/growing-set';
import { PAUSE } from '../machine/sequence';
import type { Sequence } from '../machine/sequence';
import { NO_GUESS, table } from '../machine/templates';
import type { Machine, Term } from '../machine/term';
import { grouped, plural, slug } from '../notation';
import { parseProgram } from '../texts/parse-program';
import { hyp, plain } from '../trace/rich-text';
import type { Learner } from './learner';

export const BY_HAND = 'by hand';

const MOST_MOVES = 10_000;

/** The line that makes the moves answer strings in the order in which they are asked. */
export const IN_TURN = 'string by string';

/** What a person is asked. */
export interface Turn {
  /** Rich text: what the learner has been given. */
  given: string;
  /** If that is a string of data, of which `content` and `table` can speak. */
  input?: Sequence;
  isFirst: boolean;
}

/** A person who is being the learner has not answered yet. */
export class Unanswered extends Fault {
  constructor(readonly turn: Turn) {
    super('no conjecture has been given');
  }
}

type Move = number | Term | 'content' | 'table';

export const isByHand = (source: string): boolean => /^\s*by[ -]hand\b/i.test(source);

function parseMove(text: string, before: Move | undefined, reading: 'set' | 'function'): Move {
  const word = text.trim().toLowerCase();
  if (word === 'content' || word === 'table') return word;
  if (word === '?') return NO_GUESS;
  if (/^\d{1,15}$/.test(word)) return Number(word);
  if (word !== 'same') return parseProgram(text, reading);
  if (before === undefined) throw new InputError('There is no earlier move to repeat.', 0, text.length);
  return before;
}

/** After "by hand", a move to a line: a set or function, an index, `content`, `table`, `?` or `same`, perhaps followed by "5 times". */
function parseGame(source: string, reading: 'set' | 'function', hasData = true) {
  const lines = [...source.matchAll(/^(.*?\S)(?:\s+(\d+) times)?\s*$/gim)].slice(1);
  const isInTurn = slug(lines[0]?.[0] ?? '') === slug(IN_TURN);
  const moves: Move[] = [];
  for (const { 1: text, 2: times = '1', index } of lines.slice(Number(isInTurn))) {
    const refusal = (message: string) => new InputError(message, index, index + text.length);
    if (moves.length + Number(times) > MOST_MOVES)
      throw refusal(`A game may have ${grouped(MOST_MOVES)} moves.`);
    const move = within(index, () => parseMove(text, moves.at(-1), reading));
    if (typeof move === 'string' && !hasData)
      throw refusal(`This learner keeps no data, so it has no ${move}.`);
    moves.push(...Array<Move>(Number(times)).fill(move));
  }
  return { moves, isInTurn };
}

function indexOf(move: Move, input: Sequence, content: () => Term, machine: Machine): number {
  if (move === 'table' && input.ancestor(({ last }) => last === PAUSE).parent)
    throw new Fault('a text with pauses has no table');
  return typeof move === 'number'
    ? move
    : machine.claim(move === 'content' ? content() : move === 'table' ? table(input) : move);
}

/** Gives each new question the next move, and an old one its old answer. */
class Interview {
  private readonly answers = new Map<unknown, number>();
  private last: number | undefined;

  constructor(
    private readonly moves: Move[],
    private readonly machine: Machine,
  ) {}

  answer(question: unknown, given: () => string, input?: Sequence): number {
    const { answers, machine, last } = this;
    if (answers.has(question)) return answers.get(question)!;
    const move = this.moves[answers.size];
    if (move === undefined) {
      const before = last === undefined || !input ? '' : `You answered ${hyp(last)}. `;
      throw new Unanswered({ given: before + given(), input, isFirst: last === undefined });
    }
    const data = input ?? machine.empty;
    this.last = indexOf(move, data, () => finite(data.items().filter((x) => x !== PAUSE)), machine);
    answers.set(question, this.last);
    return this.last;
  }
}

/** The n-th move answers the n-th datum; or, after the line "string by string", the n-th string that a duel asks about. */
export function learnerByHand(source: string, reading: 'set' | 'function'): Learner {
  const { moves, isInTurn } = parseGame(source, reading);
  const learner: Learner = {
    key: `learner ${JSON.stringify(source)}`,
    start(machine) {
      const content = new GrowingSet();
      let input = machine.empty;
      return {
        *next(datum) {
          input = input.append(datum);
          if (datum !== PAUSE) content.add(datum);
          const move = moves[input.length - 1];
          if (move !== undefined) return indexOf(move, input, () => content.term(), machine);
          const given = `You have read ${plain(input.name(', ', 16))}.`;
          throw new Unanswered({ given, input, isFirst: input.length === 1 });
        },
      };
    },
  };
  if (!isInTurn) return learner;
  return {
    ...learner,
    interviewed(machine) {
      const interview = new Interview(moves, machine);
      return {
        ...learner,
        *on(input) {
          const given = () =>
            `You are given ${plain(input.name(', ', 40))} (${plural(input.length, 'datum', 'data')}).`;
          return interview.answer(input, given, input);
        },
      };
    },
  };
}

/** A person who is asked about something other than data. A question is a sentence, and is put only once in a run. */
export function answersByHand(source: string): (question: string, machine: Machine) => number {
  const { moves } = parseGame(source, 'function', false);
  const interviews = new WeakMap<Machine, Interview>();
  return (question, machine) => {
    if (!interviews.has(machine)) interviews.set(machine, new Interview(moves, machine));
    return interviews.get(machine)!.answer(question, () => question);
  };
}
