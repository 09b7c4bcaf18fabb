import { Plus, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Homework } from '../../catalog/workbench/lib/homework';
import type { Problem } from '../../core/run/scenario';
import { MOST_CASES } from '../../state/formats';
import { Button } from '../common/Button';
import { FieldEditor } from '../setup/FieldEditor';

type Case = Homework['cases'][number];

interface Props {
  cases: Case[];
  problems: Problem[];
  onChange(cases: Case[]): void;
}

export function Cases({ cases, problems, onChange }: Props) {
  const [removed, setRemoved] = useState<Case[]>([]);
  const isFull = cases.length >= MOST_CASES;
  return (
    <div className="field" role="group" aria-label="Extra cases">
      <h3>Extra cases</h3>
      <p className="help">
        Up to {MOST_CASES} targets and texts that every submission meets first. Students see them. A blank
        text is the canonical one.
      </p>
      {cases.map((each, i) => (
        <div className="case" key={i}>
          {(['target', 'text'] as const).map((key) => (
            <FieldEditor
              key={key}
              field={{ label: `${key === 'text' ? 'Text' : 'Target'} ${i + 1}`, help: '', editor: 'line' }}
              value={each[key]}
              problem={problems.find((problem) => problem.key === `${key} ${i + 1}`)}
              onChange={(value) => onChange(cases.with(i, { ...each, [key]: value }))}
            />
          ))}
          <Button
            label={`Remove case ${i + 1}`}
            icon={Trash2}
            terse
            onClick={() => (setRemoved([...removed, each]), onChange(cases.toSpliced(i, 1)))}
          />
        </div>
      ))}
      <div className="row">
        <Button
          label="Add a case"
          icon={Plus}
          disabled={isFull}
          onClick={() => onChange([...cases, { target: '', text: '' }])}
        />
        {removed.length > 0 && (
          <Button
            label="Put the removed case back"
            icon={Undo2}
            disabled={isFull}
            onClick={() => (onChange([...cases, removed.at(-1)!]), setRemoved(removed.slice(0, -1)))}
          />
        )}
      </div>
    </div>
  );
}
