// Targets with f = φ_{f(0)}, and the learners that read an index off the data.
import { program, textSource, type Option, type Parameter, type TextPlan } from '../../../kit/entry';
import { PeriodicSequence, table, upTo } from '../../../kit/mathematics';
import type { Learner, Machine, Sequence, Term, Work } from '../../../kit/mathematics';
import { within } from '../../../kit/parsing';
import type { TextSource } from '../../../kit/verdicts';

/** `body` as the program in place `index` of the shelf. Its `me()` is that index, in any machine. */
function placed(body: Term, index: number): Term {
  return {
    ...body,
    key: `${body.key} at ${index}`,
    compute: (x, machine) => body.compute!(x, machine, index),
  };
}

/** The fixed point of `body`, for place `index` of the shelf: it gives that index at 0, and follows `body` elsewhere. */
export function selfDescribing(body: Term, index: number): Term {
  const rest = placed(body, index);
  const values = body.exact?.(() => undefined);
  const exact =
    values instanceof PeriodicSequence
      ? new PeriodicSequence(
          upTo(values.opening.length + values.cycle.length).map((x) => (x === 0 ? index : values.at(x))),
          values.cycle,
        )
      : undefined;
  function* ownIndex(): Work<number> {
    return index;
  }
  return {
    key: `self-describing ${rest.key}`,
    name: (nameOf) => exact?.name() ?? `self: ${body.name(nameOf)}`,
    about: `Gives its own index, ${index}, at 0. Elsewhere it follows the program that was written.`,
    source: body.source,
    reading: 'function',
    compute: (x, machine, self) => (x === 0 ? ownIndex() : rest.compute!(x, machine, self)),
    exact: () => exact,
  };
}

/** A target that becomes a program once its place on the shelf is known. */
export interface ShelfTarget {
  /** Whether the user asked for the fixed point. */
  describesItself: boolean;
  /** The function as typed. */
  body: Term;
  at(index: number): Term;
}

const SELF = /^\s*self\s*(?::[ \t]*|(?=,))/;

const TARGETS = ['self: x * x', 'self, (1, 0, 0)*', 'self, 2, 1, (0)*', '3, 1, 4, (0)*', '(1, 2)*'].map(
  (name) => ({ name }),
);

/** The parameter `target`: any function, or with `self` in front its self-describing fixed point. */
export function shelfTarget(help = '', options: readonly Option[] = TARGETS): Parameter<ShelfTarget> {
  const plain = program('Target', 'function', help, options);
  return {
    label: plain.label,
    editor: plain.editor,
    options,
    help: `${plain.help} Put \`self:\` in front, or open the values with \`self,\`, for the [[self-describing]] fixed point. The target joins the shelf, last, and \`me()\` is its index.`,
    gloss: ({ describesItself, body }) =>
      (describesItself ? 'its own index at 0, and elsewhere as in ' : '') + plain.gloss!(body),
    parse(typed) {
      const source = options.find(({ name }) => name === typed.trim())?.source ?? typed;
      const [head] = SELF.exec(source) ?? [];
      if (head === undefined) {
        const body = plain.parse(typed);
        return { describesItself: false, body, at: (index) => placed(body, index) };
      }
      // In a list of values, a 0 holds the place of the index.
      const rest = head.includes(':') ? source.slice(head.length) : `0${source.slice(head.length)}`;
      const body = within(source.length - rest.length, () => plain.parse(rest));
      return { describesItself: true, body, at: (index) => selfDescribing(body, index) };
    },
  };
}

interface Shelved {
  target: ShelfTarget;
  shelf?: readonly Term[];
}

/** The target's index. */
export const targetIndex = ({ shelf = [] }: Shelved): number => shelf.length;

/** An entry's `shelf`: the user's programs, and then the target. */
export const shelfWithTarget = (values: Shelved): Term[] => [
  ...(values.shelf ?? []),
  values.target.at(targetIndex(values)),
];

/** The text of a `shelfTarget`, for `run.read`, `run.check` and `predict`. */
export const shelvedSource = (values: Shelved & { text: TextPlan }): TextSource =>
  textSource('function', values.text, values.target.at(targetIndex(values)));

/** A learner whose guess depends on the data alone, and needs no computation in φ. */
export function immediateLearner(key: string, guess: (data: Sequence, machine: Machine) => number): Learner {
  function* on(data: Sequence, machine: Machine): Work<number> {
    yield;
    return guess(data, machine);
  }
  return {
    key,
    on,
    start(machine) {
      let data = machine.empty;
      return { next: (datum) => on((data = data.append(datum)), machine) };
    },
  };
}

/** Learns SD: it always outputs f(0). */
export const firstValueLearner = immediateLearner('first value', (data) => data.at(0));

/** Learns SD ∪ FS: the table of the data if they end in 0, and f(0) otherwise. */
export const tableOrFirstValueLearner = immediateLearner('table or first value', (data, machine) =>
  data.last === 0 ? machine.claim(table(data)) : data.at(0),
);
