import { PASSING, type Remark } from '../../catalog/workbench/lib/homework';
import { fragmentOf } from '../../state/permalink';
import { Button } from '../common/Button';
import { Rich } from '../common/Rich';
import { FieldEditor } from '../setup/FieldEditor';
import type { Check } from './jobs';

const TONES = { passed: 'good', failed: 'bad', 'cannot tell': 'warn' };

export const Outcome = ({ is }: Remark) => <span className={`tag ${TONES[is]}`}>{is}</span>;

/** It opens in another tab, so that the task or the table stays. */
export const RunLink = ({ spot, is }: Remark) =>
  spot && (
    <a href={fragmentOf({ page: 'entry', place: spot })} target="_blank" rel="noopener">
      {is === 'passed' ? 'See the last run' : 'See that run'}
    </a>
  );

export const CheckButton = ({
  label,
  check,
  disabled,
}: {
  label: string;
  check: Check;
  disabled: boolean;
}) =>
  check.busy ? (
    <Button label="Stop checking" onClick={check.stop} />
  ) : (
    <Button label={label} className="primary" disabled={disabled} onClick={check.check} />
  );

export function Remarks({ check: { busy, remarks, isOutdated } }: { check: Check }) {
  return (
    <div className="remarks" role="status">
      {busy && <p className="help">Checking…</p>}
      {!busy && isOutdated && remarks.length > 0 && <p className="help">This was before your last change.</p>}
      {!busy &&
        remarks.map((remark, i) => (
          <p key={i}>
            <Outcome {...remark} /> <Rich text={remark.text} inert /> <RunLink {...remark} />
          </p>
        ))}
      <p className="help">{PASSING}</p>
    </div>
  );
}

interface EditorProps {
  label: string;
  help: string;
  value: string;
  check?: Check;
  onChange(value: string): void;
}

/** A learner's editor, which marks the place of what the last check found. */
export function LearnerEditor({ label, help, check, ...rest }: EditorProps) {
  const [first] = check && !check.isOutdated ? check.remarks : [];
  return (
    <FieldEditor
      field={{ label, help, editor: 'code' }}
      problem={first?.problem}
      fault={first?.fault}
      {...rest}
    />
  );
}
