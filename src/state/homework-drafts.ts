// The homeworks that a lecturer is writing. All tabs share them, and each names its own in its address.
import * as v from 'valibot';
import type { Homework } from '../catalog/workbench/lib/homework';
import { navigate } from './navigation';
import { sharedStore } from './shared-store';

/** The one last worked on comes first. */
type Drafts = { id: string; homework: Homework }[];

/** Laxer than a file's schema, since a draft may be half typed. */
const DraftsSchema = v.array(
  v.object({ id: v.string(), homework: v.looseObject({ title: v.string(), cases: v.array(v.unknown()) }) }),
);

const shared = sharedStore<Drafts>({
  name: 'limitlab homework',
  empty: [],
  read: (stored) => v.parse(DraftsSchema, stored) as unknown as Drafts,
  warning: 'This browser cannot store your homework. It is safe while this tab is open: save your file.',
});

export const useHomeworkDrafts = shared.useStore;

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const newSeed = (): number => randomWord() >>> 1;
export const newDraftId = (): string => randomWord().toString(36);

/** Only the changed fields are written, so another tab's work on the others stays. `unsaved` stands in for a draft that is not stored. */
export const editHomework = (id: string, unsaved: Homework, change: Partial<Homework> = {}): void =>
  shared.change((drafts) => [
    { id, homework: { ...(drafts.find((draft) => draft.id === id)?.homework ?? unsaved), ...change } },
    ...drafts.filter((draft) => draft.id !== id),
  ]);

export const discardHomework = (id: string): void =>
  shared.change((drafts) => drafts.filter((draft) => draft.id !== id));

export const showDraft = (draft: string, replace = false): void =>
  navigate({ page: 'homework', query: { draft } }, replace);

const contentOf = (homework: Homework) =>
  JSON.stringify(homework, [...Object.keys(homework).sort(), 'target', 'text']);

/** Goes to a draft with this content, which is a new one unless there is one already. */
export function takeUpHomework(homework: Homework): void {
  shared.refresh();
  const twin = useHomeworkDrafts
    .getState()
    .find((draft) => contentOf(draft.homework) === contentOf(homework));
  const id = twin?.id ?? newDraftId();
  editHomework(id, homework);
  showDraft(id);
}

/** The lecturer's file opens to be edited and marked by, and the student's copy to be worked on. */
export function openHomework(homework: Homework): void {
  if (homework.seed === undefined && homework.model === undefined) navigate({ page: 'assignment', homework });
  else takeUpHomework(homework);
}
