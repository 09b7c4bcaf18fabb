import { aside, conjecture, countWhile, step, template } from '../../../kit/mathematics';
import type { OnText, Sequence, Work } from '../../../kit/mathematics';
import { indexName, plural } from '../../../kit/words';
import { ScheduleReader } from './schedule';

/** Copies σ, and then follows a leader, who gives way to any smaller index that makes progress on σ. */
export const theta = template('theta', (e: number, sigma: Sequence) => ({
  name: () => `${plural(sigma.length, 'value')}, then ${indexName(e)}`,
  about: `ϑ(${e}, σ), where σ is the first ${sigma.length} data. It copies σ. Then it follows program ${e}, until a smaller index makes progress on those data and takes over.`,
  reading: 'function',
  *enumerate(ledger, machine) {
    let x = 0;
    for (; x < sigma.length; x++, yield) ledger.write(x, sigma.at(x));
    const reader = new ScheduleReader(machine);
    for (let leader = e; ;) {
      const c = yield* reader.advance();
      const challenges = reader.step > sigma.length && c < leader;
      if (challenges && (yield* reader.progress(c, sigma)) === reader.revealed(c)) leader = c;
      for (; sigma.length + x <= reader.step && x < reader.revealed(leader); x++)
        ledger.write(x, yield* machine.phi(leader, x));
    }
  },
}));

/** A step, and the program that makes progress at it. */
interface ProgressStep {
  e: number;
  step: number;
}

/** Follows the program that makes the next progress, after copying the data past all progress by smaller ones. */
export function* learner({ text, machine }: OnText) {
  const reader = new ScheduleReader(machine);
  /** The prefixes of τ, by length. */
  const prefixes = [machine.empty];
  for (let length = 1; ; length++) {
    const datum = yield* text.next();
    const tau = prefixes[length - 1].append(datum);
    prefixes.push(tau);
    yield step('read', { length, datum, tau });

    const first = yield* firstProgress(reader, tau);
    const last = yield* lastBelow(reader, tau, first.e);
    // The paper also wants no smaller index to have covered σ by step |σ|. One that had would have
    // made progress at that very step, so this rules out only the empty σ.
    const copied = first.e === 0 ? 0 : (last?.step ?? 0) + 1;
    const sigma = prefixes[copied];
    const index = machine.claim(theta(first.e, sigma));
    const [e, x] = reader.at(length);
    yield aside('revealed', { step: length, e, x, progress: yield* reader.progress(e, tau) });
    yield aside('decided', { first, sigma, index });
    yield step('first', first);

    yield conjecture(index);
    yield step('output', { index, copied, rival: last?.e ?? -1, n: length, e: first.e, at: first.step });
  }
}

/** The first progress on τ from step |τ| on. It is very far off if no program on the shelf fits τ. */
function* firstProgress(reader: ScheduleReader, tau: Sequence): Work<ProgressStep> {
  let first: ProgressStep | undefined;
  for (const [e, steps] of reader.reveals) {
    const made = yield* reader.progress(e, tau);
    const early = countWhile(made, (x) => steps[x] < tau.length);
    if (early < made && steps[early] < (first?.step ?? Infinity)) first = { e, step: steps[early] };
  }
  while (!first) {
    const e = yield* reader.advance();
    if (reader.step >= tau.length && (yield* reader.progress(e, tau)) === reader.revealed(e))
      first = { e, step: reader.step };
  }
  return first;
}

/** The last progress on τ before step |τ| by an index below e. */
function* lastBelow(reader: ScheduleReader, tau: Sequence, e: number): Work<ProgressStep | undefined> {
  let last: ProgressStep | undefined;
  for (const [c, steps] of reader.reveals) {
    if (c >= e) continue;
    const early = countWhile(yield* reader.progress(c, tau), (x) => steps[x] < tau.length);
    if (early > 0 && steps[early - 1] > (last?.step ?? 0)) last = { e: c, step: steps[early - 1] };
  }
  return last;
}
