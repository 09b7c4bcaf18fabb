import { asLearner, conjecture, upTo, type Term } from '../../../kit/mathematics';
import { named } from '../../../kit/parsing';
import { subscript } from '../../../kit/words';
import { parseMeasure } from '../lib/notation/parse-measure';

/** σ_j = 0^j 1. No one of these begins with another. */
export const stem = (j: number): number[] => [...Array.from({ length: j }, () => 0), 1];

const atomAt = (j: number) => `atom ${stem(j).join('')}(0)*`;

/** ν_j: all mass on σ_j 0^ω. */
const single = (j: number): Term => named(parseMeasure(atomAt(j)), `ν${subscript(j)}`);

/** μ_i: half on each of σ_2i 0^ω and σ_2i+1 0^ω. */
const double = (i: number): Term =>
  named(parseMeasure(`mix 1/2 ${atomAt(2 * i)} + 1/2 ${atomAt(2 * i + 1)}`), `μ${subscript(i)}`);

export const PAIRS = 5;

/** ν_2i, ν_2i+1 and μ_i have the indices 3i, 3i + 1 and 3i + 2. */
export const atomShelf = (): Term[] =>
  upTo(PAIRS).flatMap((i) => [single(2 * i), single(2 * i + 1), double(i)]);

/** The index of the one measure of C for which the i-th real is random. */
export const rightAnswer = (i: number, member: boolean): number => 3 * i + (member ? 2 : 0);

/** Learns the large class: after σ_j it names ν_j. Before the first 1 it names ν_0. */
export const atomLearner = asLearner('atoms', function* ({ text, machine }) {
  for (let n = 0, j: number | undefined; ; n++) {
    if ((yield* text.next()) === 1) j ??= n;
    const atom = single(j ?? 0);
    const shelved = upTo(machine.shelfSize).find((e) => machine.peek(e)?.key === atom.key);
    yield conjecture(shelved ?? machine.claim(atom));
  }
});
