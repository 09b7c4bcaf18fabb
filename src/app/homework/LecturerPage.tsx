import { Plus, Trash2, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { EXAMPLE_HOMEWORK } from '../../catalog/workbench/lib/example-homework';
import type { Homework } from '../../catalog/workbench/lib/homework';
import { shortened } from '../../core/notation';
import {
  discardHomework,
  editHomework,
  newDraftId,
  newSeed,
  showDraft,
  takeUpHomework,
  useHomeworkDrafts,
} from '../../state/homework-drafts';
import { Button } from '../common/Button';
import { PageFrame } from '../common/PageFrame';
import '../styles/setup.css';
import '../styles/homework.css';
import { HomeworkForm } from './HomeworkForm';
import { useForm } from './jobs';
import { Marking } from './Marking';
import { Sharing } from './Sharing';

const nameOf = ({ title }: Homework) => `“${shortened(title, 28)}”`;

function Desk({ homework, edit }: { homework: Homework; edit(change?: Partial<Homework>): void }) {
  const { form, error, isCurrent } = useForm(homework);
  const fault = error ?? form?.problems[0]?.full;
  const isSound = isCurrent && fault === undefined;
  return (
    <>
      <section aria-labelledby="write">
        <h2 id="write">Write it</h2>
        <HomeworkForm homework={homework} form={form} isSound={isSound} edit={edit} />
        {fault && <p className="problem">It cannot be shared or marked yet: {fault}</p>}
      </section>
      <Sharing homework={homework} isSound={isSound} keep={edit} />
      <Marking homework={homework} isSound={isSound} />
    </>
  );
}

/** Without a `draft`, it shows the one last worked on. One that is not stored is the example. */
export default function LecturerPage({ draft }: { draft?: string }) {
  const drafts = useHomeworkDrafts();
  const [usual] = useState(() => drafts[0]?.id ?? newDraftId());
  const id = draft ?? usual;
  const [example] = useMemo(() => [{ ...EXAMPLE_HOMEWORK, seed: newSeed() }, id] as const, [id]);
  const stored = drafts.find((each) => each.id === id)?.homework;
  const homework = stored ?? example;
  const others = drafts.filter((each) => each.id !== id);
  const [discarded, setDiscarded] = useState<Homework[]>([]);
  const edit = (change?: Partial<Homework>) => {
    editHomework(id, homework, change);
    if (draft === undefined) showDraft(id, true);
  };
  const discard = () => {
    setDiscarded([...discarded, homework]);
    discardHomework(id);
    showDraft(others[0]?.id ?? newDraftId(), true);
  };
  const restore = () => {
    takeUpHomework(discarded.at(-1)!);
    setDiscarded(discarded.slice(0, -1));
  };
  return (
    <PageFrame title="Homework">
      <p className="about">
        {stored
          ? 'Your draft is kept in this browser.'
          : 'This is an example. Change it, and it is kept as your draft.'}
      </p>
      <div className="row">
        {stored && <Button label="Start another" icon={Plus} onClick={() => showDraft(newDraftId())} />}
        {stored && <Button label="Discard this one" icon={Trash2} onClick={discard} />}
        {discarded.length > 0 && (
          <Button label={`Bring back ${nameOf(discarded.at(-1)!)}`} icon={Undo2} onClick={restore} />
        )}
        {others.map((other) => (
          <Button
            key={other.id}
            label={`Switch to ${nameOf(other.homework)}`}
            onClick={() => showDraft(other.id)}
          />
        ))}
      </div>
      <Desk key={id} homework={homework} edit={edit} />
    </PageFrame>
  );
}
