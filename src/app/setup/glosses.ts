import { useEffect, useState } from 'react';
import type { Gloss } from '../../core/run/scenario';
import type { Scenario } from '../../core/run/spot';
import { useRunStore } from '../entry/run-context';

/** Milliseconds of rest before the worker is asked. */
const TYPING = 200;

/** How the worker reads a scenario's values, by key. Each comes with the text that it is about. */
export function useGlosses({ entry, preset, values }: Scenario): Record<string, Gloss> {
  const run = useRunStore();
  const [known, setKnown] = useState<{ entry: string; glosses: Record<string, Gloss> }>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const glosses = await run.ask((lab) => lab.gloss({ entry, preset, values }));
      if (wanted && glosses) setKnown({ entry, glosses });
    }, TYPING);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run, entry, preset, values]);
  return known?.entry === entry ? known.glosses : {};
}
