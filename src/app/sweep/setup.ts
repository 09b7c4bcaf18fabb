import { useEffect, useState } from 'react';
import { Burst } from '../../state/edit-history';
import { LabLink, WorkerLost } from '../../state/lab-link';
import type { SweepSetup } from '../../state/sweep-format';
import type { SweepReading } from '../../worker/protocol';

/** Milliseconds after a key before the form is read. */
const PAUSE = 150;

/** What the worker makes of a set-up. It is that of an earlier one until `setup` is the same. */
export function useReading(setup: SweepSetup): (SweepReading & { setup: SweepSetup }) | undefined {
  const [link] = useState(() => new LabLink());
  const [reading, setReading] = useState<SweepReading & { setup: SweepSetup }>();
  useEffect(() => () => link.drop(), [link]);
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      const answer = await link
        .call((lab) => lab.readSweep(setup))
        .catch((error): SweepReading => {
          if (error instanceof WorkerLost) return { problem: 'The worker died while reading this set-up.' };
          throw error;
        });
      if (isWanted) setReading((before) => ({ ...answer, sheet: answer.sheet ?? before?.sheet, setup }));
    }
    const timer = setTimeout(read, link.alive ? PAUSE : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [link, setup]);
  return reading;
}

/** `typing` names the field, with its text before and after, so that a burst of keys is undone as one. */
export type Edit = (change: Partial<SweepSetup>, typing?: Parameters<Burst['continues']>) => void;

export function useEdits(setup: SweepSetup, show: (setup: SweepSetup) => void) {
  const [burst] = useState(() => new Burst());
  const [{ past, future }, setHistory] = useState<Record<'past' | 'future', SweepSetup[]>>({
    past: [],
    future: [],
  });
  const edit: Edit = (change, typing) => {
    if (!typing) burst.end();
    setHistory({ past: typing && burst.continues(...typing) ? past : [...past, setup], future: [] });
    show({ ...setup, ...change });
  };
  const going = (to: SweepSetup | undefined, history: Record<'past' | 'future', SweepSetup[]>) =>
    to &&
    (() => {
      burst.end();
      setHistory(history);
      show(to);
    });
  return {
    edit,
    undo: going(past.at(-1), { past: past.slice(0, -1), future: [setup, ...future] }),
    redo: going(future[0], { past: [...past, setup], future: future.slice(1) }),
  };
}
