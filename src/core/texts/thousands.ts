import { InputError } from '../errors';
import { shortened } from '../notation';

const GROUPED = /(?<!\d,?)[1-9]\d{0,2}(?:,\d{3})+(?!,?\d)/g;
const PADDED = /(?<!\d)[1-9]\d{0,2}(?:[, ]0\d\d|[\u00a0\u2009\u202f'’_]\d{3})(?!\d)/;
const OTHER_SEPARATOR = /\d,?[\s;"“”]+[,\d]|["“”]\d/;

/** In a list, 1,000 may be one number or two. It passes for two only where bare commas separate everything. */
export function refuseThousands(list: string): void {
  const [grouped] = OTHER_SEPARATOR.test(list) ? list.matchAll(GROUPED) : [];
  const match = grouped ?? PADDED.exec(list);
  if (!match) return;
  const [joined, apart] = ['', ', '].map((gap) => shortened(match[0].replace(/\D/g, gap), 30));
  throw new InputError(
    `Is ${shortened(match[0], 30)} one number or several? Write ${joined} without a thousands separator, or ${apart} with a space after each comma.`,
    match.index,
    match.index + match[0].length,
  );
}
