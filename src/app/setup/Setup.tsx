import { Columns2, X } from 'lucide-react';
import { useState } from 'react';
import { setControls } from '../../state/controls';
import type { Side } from '../../state/run-store';
import type { Sheet } from '../../worker/protocol';
import { Button } from '../common/Button';
import { useBorrowedFocus } from '../common/focus';
import { useRun, useRunStore } from '../entry/run-context';
import { useContents } from '../gallery/contents';
import { Fields } from './Fields';
import { UndoButtons } from './UndoButtons';

/** Which entry and preset the second run is. */
function SecondScenario({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const cards = useContents()?.cards ?? [];
  return (
    <div className="field">
      <select
        aria-label="Entry of B"
        value={sheet.id}
        onChange={(event) => run.compareWith({ entry: event.target.value })}
      >
        {(cards.some(({ id }) => id === sheet.id) ? cards : [sheet]).map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <select
        aria-label="Preset of B"
        value={sheet.preset.name}
        onChange={(event) => run.compareWith({ entry: sheet.id, preset: event.target.value })}
      >
        {sheet.presets.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button label="Use A’s text and target" onClick={() => run.shareText()} />
    </div>
  );
}

export default function Setup({ sheet }: { sheet: Sheet }) {
  const run = useRunStore();
  const comparing = useRun((state) => state.place?.versus !== undefined);
  const secondSheet = useRun((state) => state.secondSheet);
  const [side, setSide] = useState<Side>('A');
  const panel = useBorrowedFocus();
  const compare = () => {
    run.compareWith(comparing ? undefined : run.state.place);
    setSide('B');
  };
  const second = comparing && side === 'B' && secondSheet;
  return (
    <section className="setup" aria-label="Set-up" tabIndex={-1} ref={panel}>
      <header>
        <h2>Set-up</h2>
        <Button
          label="Compare"
          icon={Columns2}
          title="Run a second set-up beside this one"
          aria-pressed={comparing}
          onClick={compare}
        />
        <UndoButtons />
        <Button
          label="Close the set-up"
          icon={X}
          terse
          shortcut="Esc"
          onClick={() => setControls({ setupOpen: false })}
        />
      </header>
      {comparing && (
        <div className="field options sides">
          {(['A', 'B'] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === side} onClick={() => setSide(each)}>
              Run {each}
            </button>
          ))}
        </div>
      )}
      {second && <SecondScenario sheet={second} />}
      <Fields sheet={second || sheet} side={second ? 'B' : 'A'} />
    </section>
  );
}
