import { Columns2, Redo2, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import { slug } from '../../core/notation';
import { isRecipe } from '../../core/texts/recipe-start';
import { setControls } from '../../state/controls';
import { fieldOf, isOutdated } from '../../state/run-state';
import type { Side } from '../../state/run-store';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { useBorrowedFocus } from '../common/focus';
import { useRun, useRunStore } from '../entry/run-context';
import { useContents } from '../gallery/contents';
import '../styles/setup.css';
import { FieldEditor } from './FieldEditor';
import { useGlosses } from './glosses';

function Fields({ sheet, side }: { sheet: Sheet; side: Side }) {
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
  return sheet.fields
    .filter(inUse)
    .map((field) => (
      <FieldEditor
        key={`${side} ${sheet.id} ${field.key}`}
        field={field}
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

/** Which entry and preset the second run is. */
function SecondScenario({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const cards = useContents()?.cards ?? [];
  return (
    <div className="field">
      <select
        aria-label="Entry of B"
        value={sheet.id}
        onChange={(event) => run.compareWith({ entry: event.target.value })}
      >
        {(cards.some(({ id }) => id === sheet.id) ? cards : [sheet]).map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <select
        aria-label="Preset of B"
        value={sheet.preset.name}
        onChange={(event) => run.compareWith({ entry: sheet.id, preset: event.target.value })}
      >
        {sheet.presets.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button label="Use A’s text and target" onClick={() => run.shareText()} />
    </div>
  );
}

export default function Setup({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const comparing = useRun((state) => state.place?.versus !== undefined);
  const secondSheet = useRun((state) => state.secondSheet);
  const canUndo = useRun((state) => state.past.length > 0);
  const canRedo = useRun((state) => state.future.length > 0);
  const [side, setSide] = useState<Side>('A');
  const panel = useBorrowedFocus();
  const compare = () => {
    run.compareWith(comparing ? undefined : run.state.place);
    setSide('B');
  };
  const second = comparing && side === 'B' && secondSheet;
  return (
    <section className="setup" aria-label="Set-up" tabIndex={-1} ref={panel}>
      <header>
        <h2>Set-up</h2>
        <Button
          label="Compare"
          icon={Columns2}
          title="Run a second set-up beside this one"
          aria-pressed={comparing}
          onClick={compare}
        />
        <Button
          label="Undo"
          icon={Undo2}
          terse
          shortcut="Ctrl+Z"
          disabled={!canUndo}
          onClick={() => run.undo()}
        />
        <Button
          label="Redo"
          icon={Redo2}
          terse
          shortcut="Ctrl+Y"
          disabled={!canRedo}
          onClick={() => run.redo()}
        />
        <Button
          label="Close the set-up"
          icon={X}
          terse
          shortcut="Esc"
          onClick={() => setControls({ setupOpen: false })}
        />
      </header>
      {comparing && (
        <div className="field options sides">
          {(['A', 'B'] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === side} onClick={() => setSide(each)}>
              Run {each}
            </button>
          ))}
        </div>
      )}
      {second && <SecondScenario sheet={second} />}
      <Fields sheet={second || sheet} side={second ? 'B' : 'A'} />
    </section>
  );
}
