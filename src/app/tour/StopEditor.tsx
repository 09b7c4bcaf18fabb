import { ArrowDown, ArrowUp, Replace, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Card } from '../../charts/card';
import { grouped, shortened } from '../../core/notation';
import { annotate, moveStop, removeStop, replaceStep } from '../../state/drafts';
import { readStop } from '../../state/formats';
import type { Stop } from '../../state/formats';
import { Button } from '../common/Button';
import { useNear } from '../common/near';
import { useRun } from '../entry/run-context';
import { useContents } from '../gallery/contents';
import { LONGEST_SHOWN, Note } from './Note';

const described = ({ entry, preset, values = {}, at }: Stop, cards: Card[] = []) =>
  [
    cards.find(({ id }) => id === entry)?.title ?? shortened(entry, 60),
    preset && shortened(preset, 60),
    Object.keys(values).length > 0 && 'edited',
    `stage ${at?.stage ?? 0}`,
  ]
    .filter(Boolean)
    .join(', ');

interface Props {
  id: string;
  stored: unknown;
  i: number;
  isLast: boolean;
  walk(stop: number): void;
}

export const StopEditor = memo(function StopEditor({ id, stored, i, isLast, walk }: Props) {
  const here = useRun((state) => state.place);
  const cards = useContents()?.cards;
  const [ref, near] = useNear<HTMLLIElement>();
  const stop = readStop(stored);
  // Decided once, so that the field does not vanish under someone who is typing.
  const [isTooLong] = useState('note' in stop && stop.note.length > LONGEST_SHOWN);
  const move = ({ currentTarget }: MouseEvent<HTMLElement>, direction: 1 | -1) => {
    flushSync(() => moveStop(id, direction));
    // The focus goes with the stop, so that pressing again moves it further.
    currentTarget.focus();
  };
  return (
    <li ref={ref}>
      <div className="row">
        <button type="button" className="link" onClick={() => walk(i)}>
          {i + 1}. {'broken' in stop ? stop.broken : described(stop, cards)}
        </button>
        {here && 'note' in stop && (
          <Button
            label={`Make stop ${i + 1} show the step on screen`}
            icon={Replace}
            terse
            onClick={() => replaceStep(id, here)}
          />
        )}
        <Button
          label={`Move stop ${i + 1} up`}
          icon={ArrowUp}
          terse
          disabled={i === 0}
          onClick={(event) => move(event, -1)}
        />
        <Button
          label={`Move stop ${i + 1} down`}
          icon={ArrowDown}
          terse
          disabled={isLast}
          onClick={(event) => move(event, 1)}
        />
        <Button label={`Remove stop ${i + 1}`} icon={Trash2} terse onClick={() => removeStop(id)} />
      </div>
      {'note' in stop && (
        <>
          {isTooLong ? (
            <p className="help">
              A note of more than {grouped(LONGEST_SHOWN)} characters is kept whole, and can be edited in the
              tour’s file.
            </p>
          ) : (
            <textarea
              aria-label={`Note for stop ${i + 1}`}
              placeholder="A note, with $formulas$ and *emphasis*"
              value={stop.note}
              onChange={(event) => annotate(id, { note: event.target.value })}
            />
          )}
          {near && (isTooLong || /[$*[]/.test(stop.note)) && (
            <p className="preview">
              <Note text={stop.note} />
            </p>
          )}
          <label>
            <input
              type="checkbox"
              checked={stop.ask ?? false}
              onChange={(event) => annotate(id, { ask: event.target.checked || undefined })}
            />{' '}
            Ask for a prediction before showing this step
          </label>
        </>
      )}
    </li>
  );
});
