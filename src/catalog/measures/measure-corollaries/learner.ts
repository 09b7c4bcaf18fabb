import { conjecture, step, type OnText } from '../../../kit/mathematics';
import { parseMeasure } from '../lib/notation/parse-measure';

/** The class has one measure for each e: 0^e 1, and then ones for ever if φ_e(0) halts, and otherwise zeros. */
const member = (e: number, halts: boolean) => parseMeasure(`atom ${'0'.repeat(e)}1(${Number(halts)})*`);

/** Lemma 4.6 for A = K and an empty B, on a learner that asks K one question. */
export function* learner({ text, machine }: OnText) {
  let e: number | undefined;
  let halts = false;
  let guess = -1;
  for (let n = 0; ; n++) {
    if ((yield* text.next()) === 1) e ??= n;
    const haltedBefore: boolean = halts;
    halts = e !== undefined && (yield* machine.phi(e, 0, n + 1)) !== undefined;
    if (n === 0 || n === e || halts !== haltedBefore) guess = machine.claim(member(e ?? 0, halts));
    yield conjecture(guess);
    yield step('query', { e, steps: n + 1, halts, guess });
  }
}
