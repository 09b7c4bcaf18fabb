import type { Sheet } from '../../worker/protocol';
import { Fields } from './Fields';
import { UndoButtons } from './UndoButtons';

/** A program's editor, and under it the parameters that go with it. The set-up has all the others. */
export default function Bench({ sheet, keys }: { sheet: Sheet; keys: readonly string[] }) {
  return (
    <section aria-label="Editor">
      <h2>Editor</h2>
      <Fields sheet={sheet} keys={keys} tools={<UndoButtons />} />
    </section>
  );
}
