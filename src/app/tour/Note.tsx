import { useMemo, useState } from 'react';
import { grouped } from '../../core/notation';
import { Button } from '../common/Button';
import { Rich } from '../common/Rich';

/** In characters. A browser can take minutes to lay out a much longer text of line breaks, accents or mixed scripts. */
export const LONGEST_SHOWN = 10_000;

/** Cut after a line or a word, where one ends late enough. */
function partsOf(note: string): string[] {
  const parts = [];
  let rest = note;
  while (rest.length > LONGEST_SHOWN) {
    const ends = ['\n', ' '].map((gap) => rest.lastIndexOf(gap, LONGEST_SHOWN - 1) + 1);
    const end = ends.find((each) => each > LONGEST_SHOWN / 2) ?? LONGEST_SHOWN;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...parts, rest];
}

/** A stop's note, which anyone may have written. A very long one comes a part at a time. */
export function Note({ text }: { text: string }) {
  const parts = useMemo(() => partsOf(text), [text]);
  const [turned, setTurned] = useState({ text, to: 0 });
  const part = turned.text === text ? turned.to : 0;
  const next = (part + 1) % parts.length;
  return (
    <>
      <Rich text={parts[part]} />
      {parts.length > 1 && (
        <Button
          label={`Show part ${grouped(next + 1)} of ${grouped(parts.length)}`}
          onClick={({ currentTarget }) => {
            setTurned({ text, to: next });
            currentTarget.parentElement!.scrollTo(0, 0);
          }}
        />
      )}
    </>
  );
}
