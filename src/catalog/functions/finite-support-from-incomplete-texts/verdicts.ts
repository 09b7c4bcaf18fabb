import type { Conjectures, Look, Run } from '../../../kit/charts';
import { among, LONGEST_EXACT, PeriodicSequence, recurs, upTo, type Term } from '../../../kit/mathematics';
import { assess, CONSISTENT, PARTIAL } from '../../../kit/verdicts';
import type { Assessment, Standard, Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { targetOf, type IncompleteText } from '../lib/incomplete-texts';

function valuesOf(target: Term | undefined): PeriodicSequence | undefined {
  const exact = target?.exact?.(() => undefined);
  return exact instanceof PeriodicSequence ? exact : undefined;
}

/** Undefined unless the target is known outright. */
export const hasFiniteSupport = (target: Term | undefined): boolean | undefined =>
  valuesOf(target)?.cycle.every((value) => value === 0);

/** The target, with 0 at the places left out. Every guess is 0 there, so it extends the text just if it is this. */
function zeroed(target: Term, omit: ReadonlySet<number>): Term {
  const values = valuesOf(target);
  const end = [...omit].reduce((most, x) => (values?.at(x) ? Math.max(most, x + 1) : most), 0);
  const exact =
    values && end <= values.opening.length + LONGEST_EXACT
      ? values.startingWith(upTo(end).map((x) => (omit.has(x) ? 0 : values.at(x))))
      : undefined;
  return {
    key: `${target.key} with zeros at ${[...omit]}`,
    name: (nameOf) => target.name(nameOf),
    source: target.source,
    reading: 'function',
    *compute(x, machine) {
      return omit.has(Number(x)) ? 0 : yield* machine.phi(machine.claim(target), x);
    },
    exact: () => exact,
  };
}

/** Watches that every guess fits the pairs, and that one recurs and extends the whole text. */
export function giveVerdicts(run: Run, outputs: Conjectures, values: IncompleteText): void {
  const { omit, text } = values;
  const target = targetOf(values);
  const standard: Standard = { reading: 'function', target: target && zeroed(target, omit) };
  const inClass = hasFiniteSupport(target);

  function extending(look: Look, e: number): Assessment {
    const found = assess(look, standard, e);
    const proviso = found.is === 'right' && omit.size > 0 ? ', apart from the places left out' : '';
    return { ...found, words: found.words + proviso };
  }

  function waits(look: Look): Wait | undefined {
    const length = outputs.outputs.lengthAt(look.step);
    const { is, at = 0 } = extending(look, outputs.indexAt(length - 1));
    const stage = outputs.stageAt(outputs.lastChange(length));
    if (is === 'right') return { text: `The last nonzero pair came only at stage ${grouped(stage)}.` };
    if (is !== 'wrong' || (!inClass && recurs(length, among(outputs.changes)))) return undefined;
    const delay = (text.kind === 'generated' && text.delays.get(at)) || 0;
    return {
      text: `The nonzero value at ${grouped(at)} has not been shown yet.`,
      until: 2 * Math.max(at, delay, look.stage) + 2,
    };
  }

  run.check(outputs, standard, [CONSISTENT]);
  run.check(outputs, standard, [PARTIAL], { inClass, assess: target && extending, waits });
}
