import { Download } from 'lucide-react';
import { useState } from 'react';
import { studentsCopy, type Homework } from '../../catalog/workbench/lib/homework';
import { plural, shortened, slug } from '../../core/notation';
import { setControls } from '../../state/controls';
import { fileText } from '../../state/formats';
import { answerKey, recordAnswer, recordName, useAnswers } from '../../state/homework-answers';
import { Button } from '../common/Button';
import { download } from '../common/files';
import { PageFrame } from '../common/PageFrame';
import '../styles/setup.css';
import '../styles/homework.css';
import { LONGEST_SHOWN } from '../tour/Note';
import { useCheck, useForm, type Form } from './jobs';
import { CheckButton, LearnerEditor, Remarks } from './Remarks';
import { Task } from './Task';

function Setting({ homework, form }: { homework: Homework; form?: Form }) {
  const { aim, cases, runs, shelf = form?.usualShelf ?? '' } = homework;
  const option = form?.fields.class.options?.find(({ name }) => slug(name) === slug(homework.class));
  const shown = {
    'The class': option ? [option.about, option.source].filter(Boolean).join('\n\n') : homework.class,
    'The shelf': shelf,
    'The extra cases': cases.map(({ target, text }) => [target, text].filter(Boolean).join('; ')).join('\n'),
  };
  return (
    <>
      <p className="help">
        The aim is {shortened(aim, 40)}. A check makes {plural(cases.length + runs, 'run')}, and the marking
        may draw others.
      </p>
      {Object.entries(shown).map(
        ([title, text]) =>
          text && (
            <details key={title}>
              <summary>{title}</summary>
              <pre>{shortened(text, LONGEST_SHOWN)}</pre>
            </details>
          ),
      )}
    </>
  );
}

function Answering({ homework }: { homework: Homework }) {
  const key = answerKey(homework);
  const { name, sources } = useAnswers();
  const source = sources[key] ?? homework.starter;
  const [replaced, setReplaced] = useState<string>();
  const { form, error } = useForm(homework);
  const fault = error ?? form?.problems[0]?.full;
  const check = useCheck(homework, source);
  const title = shortened(homework.title, 200);
  const startAgain = () => {
    setReplaced(source);
    recordAnswer(key, homework.starter);
  };
  const bringBack = () => {
    setReplaced(source === homework.starter ? undefined : source);
    recordAnswer(key, replaced!);
  };
  const handIn = () => {
    if (!name.trim()) return setControls({ notice: 'Type your name first.' });
    const file = `${slug(name.slice(0, 60))}-${slug(title.slice(0, 60))}.json`;
    download(file, fileText({ submission: { name: name.trim(), title, source } }), 'application/json');
    return setControls({ notice: `Saved as ${file}. Send that file to your lecturer.` });
  };
  return (
    <div className="homework">
      <section className="beside" aria-label="Task">
        <h2>{title}</h2>
        <Task text={homework.task} />
        <Setting homework={homework} form={form} />
      </section>
      <section aria-label="Your work">
        <LearnerEditor
          label="Your learner"
          help="Define `learner(data)`, or `start()` and `step(state, datum)`. Your work is kept in this browser."
          value={source}
          check={check}
          onChange={(value) => recordAnswer(key, value)}
        />
        <div className="row">
          <CheckButton label="Check" check={check} disabled={fault !== undefined} />
          <Button label="Start again" disabled={source === homework.starter} onClick={startAgain} />
          {replaced !== undefined && <Button label="Bring back my earlier work" onClick={bringBack} />}
        </div>
        {fault && (
          <p className="problem" role="alert">
            This homework cannot be checked, so tell your lecturer: {fault}
          </p>
        )}
        <Remarks check={check} />
        <div className="row">
          <input
            aria-label="Your name"
            placeholder="Your name"
            autoComplete="name"
            value={name}
            onChange={(event) => recordName(event.target.value)}
          />
          <Button label="Hand in" icon={Download} onClick={handIn} />
        </div>
      </section>
    </div>
  );
}

export default function StudentPage({ homework }: { homework: Homework }) {
  return (
    <PageFrame title="Homework">
      <Answering key={answerKey(homework)} homework={studentsCopy(homework)} />
    </PageFrame>
  );
}
