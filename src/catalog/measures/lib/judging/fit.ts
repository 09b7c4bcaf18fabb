// Is a measure a right answer on the sample? It must be total, and the sample random for it. It need not be the target.
import type { Look } from '../../../../kit/charts';
import { among, bitsNumbered, countWhile, recurs, upTo } from '../../../../kit/mathematics';
import type { Assessment } from '../../../../kit/verdicts';
import { grouped, plural } from '../../../../kit/words';
import { bitsName } from '../bits';
import { Compressor } from '../code-length';
import { DAMNING } from '../deficiency';
import { measureAt, NoMeasure, walkOf, type Law, type Walk } from '../measure';
import type { Origin } from '../sample';
import { Inquiry, type AnswerCount } from './inquiry';
import { pairing } from './pairing';

/** Odds count as equal if they agree to about twelve places, since a mixture only tends to one of its parts. */
const TOLERANCE = 2 ** -40;
/** Totality is tried on all strings of at least this many bits. */
const SHORT = 7;

export const surelyWrong = (words: string): Assessment => ({ is: 'wrong', sure: true, words });

const isCoin = (law: Law) => law.after(0) === law && law.after(1) === law;

/** For laws with few states. */
function decided(
  { judge, step }: Look,
  { tape, name, law: source }: Origin,
  law: Law,
): Assessment | undefined {
  const root = source && judge.keep(source, law, () => pairing(law, source));
  if (!root) return undefined;
  let pair = root;
  for (let m = 0, n = tape.lengthAt(step); !pair.fate && m < n; m++) pair = pair.next[tape.cell(m)];
  if (!pair.fate) return { is: 'open', words: 'is right on some continuations of the sample only' };
  if (pair.fate === 'apart')
    return surelyWrong(
      pair.next.length === 0
        ? 'gives the sample mass 0'
        : isCoin(law) && isCoin(source)
          ? 'is the wrong coin'
          : `never settles on the odds of ${name}`,
    );
  const words = root.fate === 'same' ? `is ${name}, exactly` : `ends in the odds of ${name}, so it fits too`;
  return { is: 'right', sure: true, words };
}

/** One measure, followed along the sample. */
class SampleLosses {
  /** −log₂ of the mass of each prefix; with a source, less that of the source. */
  readonly losses = [0];
  /** The places at which its odds are not the source's. */
  readonly differences: number[] = [];
  readonly inquiry: Inquiry;

  constructor(start: Walk, { tape, surpriseAt }: Origin) {
    this.inquiry = new Inquiry(start, (walk, odds, m) => {
      const loss = odds.surprise(tape.cell(m)) - (surpriseAt?.(m) ?? 0);
      this.losses.push(this.losses[m] + loss);
      if (Math.abs(loss) > TOLERANCE) this.differences.push(m);
      return walk.after(tape.cell(m));
    });
  }
}

function codeLength({ judge }: Look, { tape }: Origin, m: number): number {
  const { code, lengths } = judge.keep(tape, Compressor, () => ({ code: new Compressor(), lengths: [0] }));
  while (lengths.length <= m) {
    code.read(tape.cell(lengths.length - 1));
    lengths.push(code.length);
  }
  return lengths[m];
}

function unanswered({ fault }: AnswerCount, where: string): Assessment {
  if (!fault)
    return { is: 'open', harder: true, words: `has not answered ${where} within the judge’s budget` };
  return surelyWrong(`${fault instanceof NoMeasure ? 'gives no proper masses' : 'is undefined'} ${where}`);
}

function alongSample(look: Look, origin: Origin, e: number, start: () => Walk): Assessment {
  const { name, surpriseAt, tape } = origin;
  const n = tape.lengthAt(look.step);
  const { losses, differences, inquiry } = look.judge.keep(
    origin,
    e,
    () => new SampleLosses(start(), origin),
  );
  const answers = inquiry.upTo(n, look.judge.budget(look));
  const m = answers.count;
  if (losses[m] === Infinity) return surelyWrong('gives the sample mass 0');
  const loss = Math.round(losses[m] - (surpriseAt ? 0 : codeLength(look, origin, m)));
  const keepsDiffering = recurs(m, among(differences));
  // A loss that has stopped growing is a constant, and randomness allows any constant.
  if (loss > DAMNING && (!surpriseAt || (keepsDiffering && losses[m] > losses[m >> 2] + 1))) {
    const better = surpriseAt ? name : 'the [[code-length|code]]';
    return { is: 'wrong', words: `needs ${grouped(loss)} bits more for the sample than ${better} does` };
  }
  if (m < n) return unanswered(answers, `after ${plural(m, 'bit')} of the sample`);
  if (!surpriseAt)
    return { is: 'open', words: 'cannot be confirmed, since pasted bits have no known source' };
  const last = differences[countWhile(differences.length, (i) => differences[i] < n) - 1];
  if (keepsDiffering || last >= n / 2)
    return {
      is: 'open',
      words: `differs from ${name} as late as bit ${grouped(last)}, by too little to tell`,
    };
  const stretch = last === undefined ? 'all along the sample' : `from bit ${grouped(last + 1)} on`;
  return { is: 'right', words: `has the odds of ${name} ${stretch}` };
}

/** Totality, on more strings than the sample has bits, since a learner may have tried that many. */
function onShortStrings(look: Look, { tape }: Origin, e: number): Assessment {
  const { judge, observer } = look;
  const inquiry = judge.keep(tape, e, () => {
    const walks = [walkOf(observer.machine, e)];
    return new Inquiry(walks[0], (_, __, i) => {
      walks.push(walks[i >> 1].after(i & 1));
      return walks[i + 1];
    });
  });
  const length = Math.max(SHORT, 32 - Math.clz32(tape.lengthAt(look.step)));
  const answers = inquiry.upTo(2 ** length - 1, judge.budget(look));
  return answers.count < 2 ** length - 1
    ? unanswered(answers, `after the string ${bitsName(bitsNumbered(answers.count))}`)
    : { is: 'right', words: `is defined up to length ${length}` };
}

export function assessFit(look: Look, origin: Origin, index: number): Assessment {
  const { observer } = look;
  const e = observer.unpadded(index);
  if (!observer.machine.peek(e)) return { is: 'wrong', words: 'names no program so far' };
  const { law, gap, key } = measureAt(observer.machine, e) ?? {};
  if (gap) return surelyWrong(gap);
  const isOwn = key !== undefined && key === origin.key;
  if (law && isOwn) return { is: 'right', sure: true, words: `is ${origin.name}, exactly` };
  if (law) return decided(look, origin, law) ?? alongSample(look, origin, e, () => law);

  const fit: Assessment = isOwn
    ? { is: 'right', words: 'is the target’s own program' }
    : alongSample(look, origin, e, () => walkOf(observer.machine, e));
  if (fit.is === 'wrong') return fit;
  const total = onShortStrings(look, origin, e);
  if (fit.is === 'right' && total.is === 'right')
    return { ...fit, words: `${fit.words}, and ${total.words}` };
  return total.is === 'wrong' || fit.is === 'right' ? total : fit;
}

/** The measures of the shelf that are right, or may be. */
export function shelfFits(look: Look, origin: Origin): Record<'right' | 'open', number[]> {
  const found = upTo(look.observer.machine.shelfSize).map((e) => assessFit(look, origin, e).is);
  const those = (is: Assessment['is']) => found.flatMap((each, e) => (each === is ? [e] : []));
  return { right: those('right'), open: those('open') };
}
