import { tickOf, tickStart } from '../judge/recurrence';
import { countWhile } from '../numbers';
import type { Session } from './session';

/** The stage from which the run's verdicts have been what they are at its end. Without any, that of its last event. */
export function pointOf(session: Session): number {
  const { run } = session;
  const last = Math.max(0, run.stageOf(run.length - 1));
  const verdictsAt = (stage: number) =>
    run
      .findings(session.look(run.stepAt({ stage })))
      .map(({ title, status, course }) => `${title} ${status} ${course}`)
      .join();
  const final = verdictsAt(last);
  let tick = tickOf(last);
  while (tick >= 0 && verdictsAt(tickStart(tick)) === final) tick--;
  if (tick < 0) return run.notables.length > 0 ? run.stageOf(run.notables.at(run.notables.length - 1)) : last;
  const [from, to] = [tickStart(tick), Math.min(last, tickStart(tick + 1))];
  return from + countWhile(to - from, (i) => verdictsAt(from + i) !== final);
}
