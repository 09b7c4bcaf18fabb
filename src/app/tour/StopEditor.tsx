import { ArrowDown, ArrowUp, MousePointerClick, Replace, Trash2 } from 'lucide-react';
import { memo, useState } from 'react';
import type { MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Card } from '../../charts/card';
import { grouped, plural, shortened } from '../../core/notation';
import { annotate, moveStop, removeStop, replaceStep } from '../../state/drafts';
import { readStop } from '../../state/formats';
import type { Stop } from '../../state/formats';
import { PANEL_NAMES, PANELS, withPanel } from '../../state/panels';
import { Button } from '../common/Button';
import { useNear } from '../common/near';
import { placeOnScreen } from '../entry/actions';
import { useRun, useRunStore } from '../entry/run-context';
import { useContents } from '../gallery/contents';
import { LONGEST_SHOWN, Note } from './Note';
import { LONGEST_HEADING, SlideText } from './Slide';

const described = ({ entry, preset, values = {}, at, claim }: Stop, cards: Card[] = []) =>
  [
    cards.find(({ id }) => id === entry)?.title ?? shortened(entry, 60),
    preset && shortened(preset, 60),
    Object.keys(values).length > 0 && 'edited',
    claim ? `passage “${shortened(claim, 60)}”` : `stage ${at?.stage ?? 0}`,
  ]
    .filter(Boolean)
    .join(', ');

/** What a stop with a run asks, puts away and points at. */
function Staging({ id, stop, number, pick }: { id: string; stop: Stop; number: number; pick(): void }) {
  const { ask = false, hide, lights = [] } = stop;
  return (
    <>
      {!stop.claim && (
        <label>
          <input
            type="checkbox"
            checked={ask}
            onChange={(event) => annotate(id, { ask: event.target.checked || undefined })}
          />{' '}
          Ask for a prediction before showing this step
        </label>
      )}
      <div className="row staging" role="group" aria-label={`What stop ${number} shows`}>
        {PANELS.map((panel) => (
          <label key={panel}>
            <input
              type="checkbox"
              checked={!hide?.includes(panel)}
              onChange={(event) => annotate(id, { hide: withPanel(hide, panel, event.target.checked) })}
            />{' '}
            {PANEL_NAMES[panel]}
          </label>
        ))}
        <Button
          label={lights.length > 0 ? `Points at ${plural(lights.length, 'mark')}` : 'Point at marks'}
          icon={MousePointerClick}
          onClick={pick}
        />
      </div>
    </>
  );
}

interface Props {
  id: string;
  stored: unknown;
  i: number;
  isLast: boolean;
  walk(stop: number): void;
  pick(stop: number): void;
}

export const StopEditor = memo(function StopEditor({ id, stored, i, isLast, walk, pick }: Props) {
  const run = useRunStore();
  const hasRun = useRun((state) => state.place !== undefined);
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
          {i + 1}. {'broken' in stop ? stop.broken : 'entry' in stop ? described(stop, cards) : 'Text'}
        </button>
        {hasRun && 'entry' in stop && (
          <Button
            label={`Make stop ${i + 1} show the step on screen`}
            icon={Replace}
            terse
            onClick={() => replaceStep(id, placeOnScreen(run))}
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
          {!('entry' in stop) && (
            <input
              aria-label={`Heading of stop ${i + 1}`}
              placeholder="A heading"
              maxLength={LONGEST_HEADING}
              value={stop.heading?.slice(0, LONGEST_SHOWN) ?? ''}
              onChange={(event) => annotate(id, { heading: event.target.value || undefined })}
            />
          )}
          {isTooLong ? (
            <p className="help">
              A note of more than {grouped(LONGEST_SHOWN)} characters is kept whole, and can be edited in the
              tour’s file.
            </p>
          ) : (
            <textarea
              aria-label={`Note for stop ${i + 1}`}
              placeholder={
                'entry' in stop
                  ? 'A note, with $formulas$ and *emphasis*'
                  : 'Paragraphs, “- ” for a list, and $$a formula$$ on its own line'
              }
              value={stop.note}
              onChange={(event) => annotate(id, { note: event.target.value })}
            />
          )}
          {near && (isTooLong || /[$*[]/.test(stop.note)) && (
            <div className="preview">
              {'entry' in stop ? <Note text={stop.note} /> : <SlideText text={stop.note} />}
            </div>
          )}
          {'entry' in stop && <Staging id={id} stop={stop} number={i + 1} pick={() => pick(i)} />}
        </>
      )}
    </li>
  );
});
