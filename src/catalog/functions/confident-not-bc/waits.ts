// What the learner "a table after a zero, and f(0) otherwise" is known to be waiting for.
import type { Conjectures, Run } from '../../../kit/charts';
import { among, PeriodicSequence, recurs } from '../../../kit/mathematics';
import { exactTarget, type Background, type TextSource } from '../../../kit/verdicts';

type Waits = NonNullable<Background['waits']>;

/** On a target of finite support, its last table. */
export function lastTable(source: TextSource): Waits {
  const exact = exactTarget(source);
  if (!(exact instanceof PeriodicSequence) || exact.cycle.some(Boolean)) return () => undefined;
  const end = exact.opening.length;
  const support = exact.opening.flatMap((value, x) => (value === 0 ? [] : [x]));
  return ({ stage }) =>
    stage < 3 * end + 8 || recurs(stage + 1, among(support))
      ? {
          text: `The last run of zeros begins only at $${end}$.`,
          until: Math.max(3 * end + 8, 2 * stage),
        }
      : undefined;
}

/** Either that, or enough runs of zeros to show that each table is dropped. */
export function oneRecurring({ tape }: Run, outputs: Conjectures, source: TextSource): Waits {
  const settling = lastTable(source);
  return (look) => {
    const length = outputs.outputs.lengthAt(look.step);
    const [first, second] = outputs.recurring(length);
    const isAlone = first === tape.cell(0) && second === undefined;
    const last = outputs.occurrences.lastRow(tape.cell(0), length);
    return (
      settling(look) ??
      (isAlone || last < 0
        ? undefined
        : {
            text: `It is too soon to tell if values other than $0$ keep coming. The last was at $${last}$.`,
          })
    );
  };
}
