import { defaultKeymap, indentLess, indentMore } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Command } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef } from 'react';
import { deepBracketIn } from '../../core/language/reading/prescan';
import type { Problem } from '../../core/run/scenario';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--c3)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--c1)' },
  { tag: tags.comment, color: 'var(--grey)', fontStyle: 'italic' },
  { tag: tags.function(tags.definition(tags.variableName)), color: 'var(--c0)' },
]);

const grammar = new Compartment();

/** Python's grammar recurses, so a text that may be very deep is left uncoloured. */
const whileShallow = EditorState.transactionExtender.of(({ docChanged, newDoc, startState }) => {
  if (!docChanged) return null;
  const text = newDoc.toString();
  const shallow = !/^.{1000}/m.test(text) && deepBracketIn(text) === undefined;
  if (shallow === (grammar.get(startState) === pythonLanguage)) return null;
  return { effects: grammar.reconfigure(shallow ? pythonLanguage : []) };
});

/** Marks a change that came from outside, such as an undo. */
const adopted = Annotation.define<boolean>();

/** Tab indents only where there is a program to indent. */
const inProgram = (command: Command) => (view: EditorView) => view.state.doc.lines > 1 && command(view);
const tabbing = { key: 'Tab', run: inProgram(indentMore), shift: inProgram(indentLess) };

/** Escape moves the focus out, to the field around the editor. */
const leaving = {
  key: 'Escape',
  run: (view: EditorView) => (view.dom.parentElement!.focus(), view.setTabFocusMode(2000), true),
};

export type Complaint = Pick<Problem, 'from' | 'to' | 'message'>;

interface Props {
  label: string;
  value: string;
  python: boolean;
  problem?: Complaint;
  onChange(value: string): void;
  /** After a click or a key in it. Not on focus, when a change of layout would turn the click into a drag. */
  onUse?(): void;
}

/** It keeps no history of its own: undo belongs to the whole set-up. */
export function CodeEditor({ label, value, python, problem, onChange, onUse }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const lengthUpTo = useEffectEvent(
    (offset: number) => value.slice(0, offset).replaceAll('\r\n', '\n').length,
  );

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      extensions: [
        python
          ? [
              grammar.of(pythonLanguage),
              whileShallow,
              syntaxHighlighting(colours),
              indentUnit.of('    '),
              indentOnInput(),
              keymap.of([tabbing]),
            ]
          : [],
        lineNumbers(),
        bracketMatching(),
        keymap.of([leaving, ...defaultKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged && !update.transactions.some((change) => change.annotation(adopted)))
            changed(update.state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [label, python]);

  useEffect(() => {
    const view = editor.current!;
    const old = view.state.doc.toString();
    const text = value.replaceAll('\r\n', '\n');
    if (old === text) return;
    // Only the part that differs is replaced, so that after an undo the caret is where the change was.
    let [from, tail] = [0, 0];
    while (old[from] === text[from]) from++;
    while (from + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail))
      tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    const caret = view.hasFocus ? { anchor: view.state.changes(changes).mapPos(changes.to, 1) } : undefined;
    view.dispatch({ changes, selection: caret, annotations: adopted.of(true) });
  }, [value]);

  const { from = 0, to = 0, message } = problem ?? {};
  useEffect(() => {
    const view = editor.current!;
    // The editor's line ends are one character long, whatever the value's are.
    const inside = (offset: number) => Math.min(lengthUpTo(offset), view.state.doc.length);
    view.dispatch(
      setDiagnostics(
        view.state,
        message
          ? [
              {
                from: inside(from),
                to: inside(to),
                severity: 'error',
                message,
              },
            ]
          : [],
      ),
    );
  }, [from, to, message, value]);

  return <div className="code" tabIndex={-1} ref={parent} onClick={onUse} onKeyUp={onUse} />;
}
