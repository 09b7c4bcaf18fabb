// Evidence that several proofs about sets draw from a run.
import { grouped, hyp, thing, type Exhibit, type Moment, type RunOf } from '../../../kit/words';

type AnyRun = Omit<RunOf<never>, 'steps'>;

/** The last of the steps up to the run's point, or else the first. */
export const nearPoint = <Step extends Moment>(steps: readonly Step[], { point }: AnyRun): Step | undefined =>
  steps.findLast(({ step }) => step <= point.step) ?? steps[0];

/** The learner's last guess, if it has stood for the last quarter of the run. */
export function keptGuess({ outputs, end }: AnyRun, who: string): Exhibit | undefined {
  const said = outputs();
  const length = said?.outputs.lengthAt(end.step);
  if (!said || !length) return undefined;
  const [index, since] = [said.indexAt(length - 1), said.stageAt(said.lastChange(length))];
  if (4 * since >= 3 * end.stage) return undefined;
  return {
    step: end.step,
    lights: [thing.index(index)],
    text: `${who} has said ${hyp(index)}, and nothing else, since stage ${grouped(since)}.`,
  };
}

/** Whether a program is seen to halt on x, in far more steps than the searches of a short run give it. */
export const isListed = ({ look }: AnyRun, index: number, x: number): boolean =>
  look().observer.value(index, x, 1_000_000) !== undefined;
