import { domainOf, TRY_ENTRIES, USUAL_RUNS } from '../../catalog/workbench/lib/homework';
import { slug } from '../../core/notation';
import { isEmbedded } from '../../state/navigation';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { useRunStore } from '../entry/run-context';

const STARTER = { languages: 'finite', functions: 'table' };

/** Makes a homework of the class and aim being tried, with the learner as its model answer. */
export function SetAsHomework({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const domain = domainOf(sheet.id);
  if (!domain || sheet.id !== TRY_ENTRIES[domain] || isEmbedded) return null;
  const read = (key: string) => {
    const { initial, options } = sheet.fields.find((field) => field.key === key)!;
    const typed = run.state.place?.values?.[key] ?? initial;
    return { typed, option: options?.find(({ name }) => slug(name) === slug(typed)) };
  };
  const set = async () => {
    const [own, aim, shelf, learner] = ['class', 'aim', 'shelf', 'opponent'].map(read);
    const { newSeed, takeUpHomework } = await import('../../state/homework-drafts');
    takeUpHomework({
      title: `Learn ${own.option?.name ?? 'a class'} (${aim.typed})`,
      task: '',
      domain,
      class: own.typed,
      aim: aim.typed,
      shelf: shelf.typed,
      starter: `def learner(data):\n    return ${STARTER[domain]}(data)\n`,
      cases: [],
      runs: USUAL_RUNS,
      model: learner.option?.source ?? learner.typed,
      seed: newSeed(),
    });
  };
  return <Button label="Set as homework" onClick={set} />;
}
