import type { ReactNode } from 'react';
import { slug } from '../../core/notation';
import { isRecipe } from '../../core/texts/recipe-start';
import { setControls } from '../../state/controls';
import { fieldOf, isOutdated } from '../../state/run-state';
import type { Side } from '../../state/run-store';
import type { Sheet } from '../../worker/protocol';
import { useRun, useRunStore } from '../entry/run-context';
import '../styles/setup.css';
import { FieldEditor } from './FieldEditor';
import { useGlosses } from './glosses';

interface Props {
  sheet: Sheet;
  side?: Side;
  /** Only these, for the bench: the first large, and the others a row each. */
  keys?: readonly string[];
  /** Buttons for the heading of the large one. */
  tools?: ReactNode;
}

/** The editors of a run's parameters. */
export function Fields({ sheet, side = 'A', keys, tools }: Props) {
  const run = useRunStore();
  const values = useRun(({ place }) => (side === 'A' ? place : place?.versus)?.values);
  const glosses = useGlosses({ entry: sheet.id, preset: sheet.preset.name, values });
  const fault = useRun((state) =>
    isOutdated(state) ? undefined : state.frame?.progress.faults?.[side === 'A' ? 0 : 1],
  );
  const problems = useRun((state) => state.problems).filter(
    ({ second }) => Boolean(second) === (side === 'B'),
  );
  const valueOf = (key: string) => values?.[key] ?? sheet.fields.find((field) => field.key === key)?.initial;
  const text = fieldOf(sheet, 'text');
  const [generated] = text?.options ?? [];
  const textIsTyped = generated !== undefined && !isRecipe(valueOf(text!.key)!);
  const change = (key: string, value: string) => {
    const outdated = sheet.fields.filter(
      (field) => field.repliesTo?.includes(key) && valueOf(field.key) && value !== valueOf(key),
    );
    if (outdated.length > 0)
      setControls({
        notice: 'The questions start again, since your answers were to others. Undo brings them back.',
      });
    run.edit(
      {
        [key]: value,
        // A typed text would hide a new target, so the text follows it.
        ...(key === fieldOf(sheet, 'target')?.key && textIsTyped && { [text!.key]: generated.name }),
        ...Object.fromEntries(outdated.map((field) => [field.key, ''])),
      },
      { side },
    );
  };
  const inUse = ({ key, when }: Sheet['fields'][number]) =>
    !when ||
    when.is.map(slug).includes(slug(valueOf(when.key)!)) ||
    problems.some((problem) => problem.key === key);
  const fields = keys?.flatMap((key) => sheet.fields.filter((field) => field.key === key)) ?? sheet.fields;
  return fields
    .filter(inUse)
    .map((field, i) => (
      <FieldEditor
        key={`${side} ${sheet.id} ${field.key}`}
        field={field}
        layout={keys && (i === 0 ? 'large' : 'slim')}
        tools={i === 0 && tools}
        value={valueOf(field.key)!}
        problem={problems.find(({ key }) => key === field.key)}
        gloss={glosses[field.key]}
        fault={fault}
        remark={
          field.role === 'target' && textIsTyped
            ? 'Not in use: the text is typed. Changing the target generates a new text.'
            : undefined
        }
        onChange={(value) => change(field.key, value)}
      />
    ));
}
