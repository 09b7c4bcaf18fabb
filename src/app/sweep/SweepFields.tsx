import { Plus } from 'lucide-react';
import { slug } from '../../core/notation';
import type { Field } from '../../core/run/parameters';
import { isProgram } from '../../core/sweep/variants';
import { fieldOf } from '../../state/run-state';
import { MOST_BOXES } from '../../state/sweep-format';
import type { SweepSetup } from '../../state/sweep-format';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { FieldEditor } from '../setup/FieldEditor';
import type { Edit } from './setup';
import { variedFields } from './start';

const SEEDS: Field = {
  label: 'Seeds',
  help: 'As in `1..100`. Each replaces the seed of the text. Leave it empty to keep that.',
  editor: 'line',
};

/** Adds a ready-made value to the first list, or takes it out of every list. */
function toggled(boxes: string[], name: string, isOn: boolean): string[] {
  if (isOn)
    return boxes.map((box) =>
      isProgram(box)
        ? box
        : box
            .split('\n')
            .filter((line) => !names(line, name))
            .join('\n'),
    );
  const list = boxes.findIndex((box) => !isProgram(box));
  return list < 0 ? [...boxes, name] : boxes.with(list, `${boxes[list].trimEnd()}\n${name}`.trimStart());
}

const names = (line: string, name: string) =>
  line.trim() === name || (/^[\p{L}\s-]+$/u.test(line) && slug(line) === slug(name));

function Varied({ field, setup, edit }: { field: Sheet['fields'][number]; setup: SweepSetup; edit: Edit }) {
  const { key, label, role, options = [] } = field;
  const boxes = setup.vary?.[key] ?? [''];
  const change = (next: string[], typing?: Parameters<Edit>[1]) =>
    edit({ vary: { ...setup.vary, [key]: next } }, typing);
  const lines = boxes.flatMap((box) => (isProgram(box) ? [] : box.split('\n')));
  const help = `One ${role} on each line, or one program. A comment on a program’s first line names it.`;
  return (
    <fieldset>
      <legend>{role === 'target' ? 'Targets' : 'Learners'}</legend>
      <div className="options">
        {options.map(({ name, about }) => {
          const isOn = lines.some((line) => names(line, name));
          return (
            <button
              key={name}
              type="button"
              aria-pressed={isOn}
              title={about}
              onClick={() => change(toggled(boxes, name, isOn))}
            >
              {name}
            </button>
          );
        })}
      </div>
      {boxes.map((box, i) => (
        <FieldEditor
          key={i}
          field={{ label: `${label} ${i + 1}`, help: i === boxes.length - 1 ? help : '', editor: 'code' }}
          value={box}
          onChange={(text) => change(boxes.with(i, text), [`${key} ${i}`, box, text])}
        />
      ))}
      <Button
        label={`Add a box for a ${role}`}
        icon={Plus}
        disabled={boxes.length >= MOST_BOXES}
        onClick={() => change([...boxes, ''])}
      />
    </fieldset>
  );
}

export function SweepFields({ sheet, setup, edit }: { sheet: Sheet; setup: SweepSetup; edit: Edit }) {
  const text = fieldOf(sheet, 'text');
  const typedText = text && (setup.values?.[text.key] ?? text.initial);
  const line = (key: 'seeds' | 'stages', field: Field) => (
    <FieldEditor
      field={field}
      value={setup[key] ?? ''}
      onChange={(value) => edit({ [key]: value }, [key, setup[key] ?? '', value])}
    />
  );
  return (
    <>
      <div className="pair">
        {line('seeds', SEEDS)}
        {line('stages', {
          label: 'Stages',
          help: `For each run. Leave it empty for the preset’s ${sheet.preset.stages}.`,
          editor: 'line',
        })}
      </div>
      {text && (
        <FieldEditor
          field={text}
          value={typedText!}
          onChange={(value) =>
            edit({ values: { ...setup.values, [text.key]: value } }, [text.key, typedText!, value])
          }
        />
      )}
      {variedFields(sheet).map((field) => (
        <Varied key={field.key} field={field} setup={setup} edit={edit} />
      ))}
    </>
  );
}
