// The pages' work in workers, which is stopped by ending them.
import { useEffect, useRef, useState } from 'react';
import type { Homework, Remark } from '../../catalog/workbench/lib/homework';
import { lost } from '../../state/marks';
import { webWorkers } from '../../state/web-workers';
import type { OutputOf } from '../../worker/jobs';
import { runJobs } from '../../worker/pool';

/** In milliseconds. */
const PAUSE_IN_TYPING = 400;
const MOST_COUNTEREXAMPLES = 3;

/** One piece of work at a time. Starting another, or leaving the page, stops it. */
export function useWork() {
  const latest = useRef<AbortController>(null);
  const [busy, setBusy] = useState(false);
  const stop = () => latest.current?.abort();
  useEffect(() => () => latest.current?.abort(), []);
  async function start(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    stop();
    const own = (latest.current = new AbortController());
    setBusy(true);
    try {
      await work(own.signal);
    } finally {
      if (latest.current === own) setBusy(false);
    }
  }
  return { busy, start, stop };
}

export type Form = OutputOf<'form'>;

/** The fields and problems of a homework. They lag a little behind the typing, and `isCurrent` says when they do not. */
export function useForm(homework: Homework): { form?: Form; error?: string; isCurrent: boolean } {
  const asked = JSON.stringify({ ...homework, title: '', task: '', starter: '', model: undefined });
  const [answer, setAnswer] = useState<{ asked?: string; form?: Form; error?: string }>({});
  const pause = useRef(0);
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      pause.current = PAUSE_IN_TYPING;
      const [result] = await runJobs(webWorkers, 'form', [JSON.parse(asked)], { signal: stop.signal });
      if (result)
        setAnswer(({ form }) => ({
          asked,
          ...('value' in result ? { form: result.value } : { form, ...result }),
        }));
    }, pause.current);
    return () => (clearTimeout(timer), stop.abort());
  }, [asked]);
  return { ...answer, isCurrent: answer.asked === asked };
}

/** What the marking says of a program. The remarks are outdated once it or the homework has changed. */
export function useCheck(homework: Homework, source: string) {
  const { busy, start, stop } = useWork();
  const [checked, setChecked] = useState<{ asked: string; remarks: Remark[] }>();
  const asked = JSON.stringify([markedBy(homework), source]);
  const check = () =>
    start(async (signal) => {
      const job = { homework, source, faults: MOST_COUNTEREXAMPLES };
      const [result] = await runJobs(webWorkers, 'mark', [job], { signal });
      if (result) setChecked({ asked, remarks: 'value' in result ? result.value : [lost(result.error)] });
    });
  return { busy, check, stop, remarks: checked?.remarks ?? [], isOutdated: checked?.asked !== asked };
}

export type Check = ReturnType<typeof useCheck>;

/** All that a mark depends on. */
export const markedBy = ({ domain, class: own, aim, shelf, cases, runs, seed }: Homework): string =>
  JSON.stringify([domain, own, aim, shelf, cases, runs, seed]);
