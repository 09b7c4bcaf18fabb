// The parameter for a target that joins the shelf, and may describe itself.
import { program, textSource, type Option, type Parameter, type TextPlan } from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import { within } from '../../../kit/parsing';
import type { TextSource } from '../../../kit/verdicts';
import { placed, selfDescribing } from './self-describing';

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
    role: 'target',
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

interface WithShelfTarget {
  target: ShelfTarget;
  shelf?: readonly Term[];
}

/** The target's index. */
export const targetIndex = ({ shelf = [] }: WithShelfTarget): number => shelf.length;

/** An entry's `shelf`: the user's programs, and then the target. */
export const shelfWithTarget = (values: WithShelfTarget): Term[] => [
  ...(values.shelf ?? []),
  values.target.at(targetIndex(values)),
];

/** The text of a `shelfTarget`, for `onText`, `run.check` and `predict`. */
export const shelvedSource = (values: WithShelfTarget & { text: TextPlan }): TextSource =>
  textSource('function', values.text, values.target.at(targetIndex(values)));

/** The same with the target's index, unless a typed text takes its place. */
export const indexedSource = (values: WithShelfTarget & { text: TextPlan }): TextSource => ({
  ...shelvedSource(values),
  shelved: values.text.kind === 'generated' ? targetIndex(values) : undefined,
});
