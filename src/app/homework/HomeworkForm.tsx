import { useState } from 'react';
import type { Homework } from '../../catalog/workbench/lib/homework';
import { grouped } from '../../core/notation';
import { LARGEST_SEED, MOST_RUNS } from '../../state/formats';
import { FieldEditor } from '../setup/FieldEditor';
import { Cases } from './Cases';
import { useCheck, type Form } from './jobs';
import { CheckButton, LearnerEditor, Remarks } from './Remarks';
import { Task } from './Task';

interface CountProps {
  label: string;
  help: string;
  value: number | undefined;
  range: [least: number, most: number];
  onChange(value: number): void;
}

/** What is typed stays on screen, and is passed on only while it is a number in the range. */
function Count({ label, help, value, range: [least, most], onChange }: CountProps) {
  const [bad, setBad] = useState<string>();
  const message = `Give a whole number from ${least} to ${grouped(most)}. Until then, it stays as it was.`;
  const change = (typed: string) => {
    const isGood = /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
    setBad(isGood ? undefined : typed);
    if (isGood) onChange(Number(typed));
  };
  return (
    <FieldEditor
      field={{ label, help, editor: 'line' }}
      value={bad ?? String(value ?? '')}
      problem={bad === undefined ? undefined : { message, full: message, from: 0, to: bad.length }}
      onChange={change}
    />
  );
}

const DOMAINS = [
  { name: 'languages', about: '' },
  { name: 'functions', about: '' },
];

interface Props {
  homework: Homework;
  form?: Form;
  isSound: boolean;
  edit(change: Partial<Homework>): void;
}

export function HomeworkForm({ homework, form, isSound, edit }: Props) {
  const { title, task, domain, starter, cases, runs, model = '', seed } = homework;
  const check = useCheck(homework, model);
  const setting = (key: 'class' | 'aim' | 'shelf') =>
    form && (
      <FieldEditor
        field={form.fields[key]}
        value={homework[key] ?? form.usualShelf}
        problem={form.problems.find((problem) => problem.key === key)}
        gloss={key === 'class' ? form.glosses.class : undefined}
        remark={key === 'aim' && form.impossible ? `Nobody can pass. ${form.impossible}` : undefined}
        onChange={(value) => edit({ [key]: value })}
      />
    );
  return (
    <div className="homework">
      <div>
        <div className="prose">
          <FieldEditor
            field={{ label: 'Title', help: '', editor: 'line' }}
            value={title}
            onChange={(value) => edit({ title: value })}
          />
          <FieldEditor
            field={{ label: 'Task', help: 'It is written like a note in a tour, and reads:', editor: 'line' }}
            value={task}
            onChange={(value) => edit({ task: value })}
          />
        </div>
        <Task text={task} />
        <FieldEditor
          field={{ label: 'What is learnt', help: '', editor: 'choice', options: DOMAINS }}
          value={domain}
          onChange={(value) => edit({ domain: value as Homework['domain'] })}
        />
        {setting('class')}
        {setting('aim')}
        {setting('shelf')}
      </div>
      <div>
        <LearnerEditor
          label="Starter code"
          help="What the student’s editor begins with."
          value={starter}
          onChange={(value) => edit({ starter: value })}
        />
        <Cases cases={cases} problems={form?.problems ?? []} onChange={(value) => edit({ cases: value })} />
        <div className="case">
          <Count
            label="Seeded runs"
            help="They follow the extra cases."
            value={runs}
            range={[1, MOST_RUNS]}
            onChange={(value) => edit({ runs: value })}
          />
          <Count
            label="Marking seed"
            help="It draws those runs. Students never get it."
            value={seed}
            range={[0, LARGEST_SEED]}
            onChange={(value) => edit({ seed: value })}
          />
        </div>
        <LearnerEditor
          label="Model answer"
          help="Students never get it."
          value={model}
          check={check}
          onChange={(value) => edit({ model: value })}
        />
        <CheckButton label="Check the model answer" check={check} disabled={!isSound} />
        <Remarks check={check} />
      </div>
    </div>
  );
}
