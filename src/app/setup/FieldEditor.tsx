import { ChevronDown, ChevronUp, FolderOpen, Info } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { placeOf } from '../../core/errors';
import type { Fault } from '../../core/errors';
import { placeOfFault } from '../../core/fault-place';
import { slug } from '../../core/notation';
import type { Field, Option } from '../../core/run/parameters';
import type { Gloss, Problem } from '../../core/run/scenario';
import { Button } from '../common/Button';
import { pickFile } from '../common/files';
import { Rich } from '../common/Rich';
import { CodeEditor } from './CodeEditor';
import type { Complaint } from './CodeEditor';

interface Props {
  field: Field;
  value: string;
  problem?: Problem;
  gloss?: Gloss;
  /** Where the run went wrong, which may be in this field's program. */
  fault?: Fault['site'];
  remark?: string;
  /** On the bench, where room is short: the options are a menu, and the help is shown on request. */
  layout?: 'large' | 'slim';
  /** More buttons for its heading. */
  tools?: ReactNode;
  onChange(value: string): void;
}

function Complained({
  id,
  problem: { from, to, message },
  value,
  quote,
}: {
  id: string;
  problem: Complaint;
  value: string;
  quote: boolean;
}) {
  const { line, column } = placeOf(value, from);
  return (
    <p className="problem" id={id} role="alert">
      {quote && (
        <code>
          {value.slice(Math.max(0, from - 18), from)}
          <mark>{value.slice(from, Math.min(to, from + 20)) || ' '}</mark>
          {value.slice(Math.min(to, from + 20), to + 8)}
        </code>
      )}
      {value.includes('\n') ? `Line ${line}, column` : 'Column'} {column}: {message}
    </p>
  );
}

interface OptionsProps {
  label: string;
  options: readonly Option[];
  chosen: Option | undefined;
  onChange(value: string): void;
}

const OptionButtons = ({ options, chosen, onChange }: OptionsProps) => (
  <div className="options">
    {options.map((option) => (
      <button
        key={option.name}
        type="button"
        aria-pressed={option === chosen}
        title={option.about}
        onClick={() => onChange(option.name)}
      >
        {option.name}
      </button>
    ))}
  </div>
);

const OptionMenu = ({ label, options, chosen, onChange }: OptionsProps) => (
  <select
    aria-label={`Choose: ${label}`}
    title={chosen?.about}
    value={chosen?.name ?? ''}
    onChange={(event) => onChange(event.target.value)}
  >
    {!chosen && <option value="">your own</option>}
    {options.map(({ name, about }) => (
      <option key={name} title={about}>
        {name}
      </option>
    ))}
  </select>
);

export function FieldEditor({
  field: { label, help, editor, options = [] },
  value,
  problem,
  gloss,
  fault,
  remark,
  layout,
  tools,
  onChange,
}: Props) {
  const id = useId();
  const [isExplained, setExplained] = useState(false);
  const isBrief = layout !== undefined && !isExplained;
  const [isUnfolded, setUnfolded] = useState(false);
  const Options = layout ? OptionMenu : OptionButtons;
  const chosen = options.find(
    ({ name, source }) => name === value || (source !== undefined && slug(name) === slug(value)),
  );
  const shown = chosen?.source ?? value;
  const failing = fault && editor === 'code' ? placeOfFault(shown, fault) : undefined;
  const complaint = problem ?? (failing && { ...failing, message: `When run: ${fault!.message}.` });
  // A program under the large editor shows only its first line until it is worked on.
  const canFold = layout === 'slim' && editor !== 'line' && shown.includes('\n');
  const isOpen = canFold && (isUnfolded || complaint !== undefined);
  const described = {
    'aria-labelledby': id,
    'aria-describedby': `${id}-gloss ${id}-help ${id}-problem`,
    'aria-invalid': problem !== undefined,
  };
  const openFile = async () => {
    const text = await pickFile();
    if (text !== undefined) onChange(text);
  };
  const opener = (editor === 'code' || editor === 'file') && (
    <Button label={`Open a file as ${label}`} icon={FolderOpen} terse onClick={openFile} />
  );
  return (
    <div className={`field ${layout ?? ''} ${isOpen ? 'unfolded' : ''}`} role="group" aria-labelledby={id}>
      <h3>
        <span id={id}>{label}</span>
        {!layout && opener}
      </h3>
      {options.length > 0 && <Options label={label} options={options} chosen={chosen} onChange={onChange} />}
      {layout && (
        <div className="field-tools">
          {tools}
          {canFold && (
            <Button
              label={`Show the whole program: ${label}`}
              icon={isOpen ? ChevronUp : ChevronDown}
              terse
              aria-expanded={isOpen}
              onClick={() => setUnfolded(!isOpen)}
            />
          )}
          {(layout === 'large' || isOpen || isExplained) && opener}
          <Button
            label={`Explain: ${label}`}
            icon={Info}
            terse
            aria-expanded={isExplained}
            onClick={() => setExplained(!isExplained)}
          />
        </div>
      )}
      {chosen?.about && !isBrief && <p className="help">{chosen.about}</p>}
      {editor === 'line' && (
        // A text area, since an input would join the lines of a pasted column of numbers.
        <textarea
          rows={1}
          spellCheck={false}
          autoCapitalize="off"
          value={value}
          onChange={(event) => onChange(event.target.value)}
          {...described}
        />
      )}
      {(editor === 'code' || editor === 'file') && (
        <CodeEditor
          label={label}
          python={editor === 'code'}
          value={shown}
          problem={complaint}
          onChange={(typed) => (setUnfolded(true), onChange(typed))}
          onUse={() => setUnfolded(true)}
        />
      )}
      {complaint && (
        <Complained id={`${id}-problem`} problem={complaint} value={shown} quote={editor === 'line'} />
      )}
      {gloss && !problem && !isBrief && (
        // An outdated one keeps its room, so that the form does not jump at every key.
        <p
          className="gloss"
          id={`${id}-gloss`}
          style={gloss.source === value ? undefined : { visibility: 'hidden' }}
        >
          <span>Read as</span> <span>{gloss.text}</span>
        </p>
      )}
      {remark && <p className="help remark">{remark}</p>}
      <p className="help" id={`${id}-help`} hidden={isBrief}>
        <Rich text={help} />
      </p>
    </div>
  );
}
