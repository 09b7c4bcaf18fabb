import { PAUSE } from '../../../kit/mathematics';
import { grouped, line, plural, tex, type Proof } from '../../../kit/words';
import type { generator } from './construction';

export const proof: Proof<typeof generator> = {
  read: line(tex`At stage $n$, read the next datum.`, ({ datum }) =>
    datum === PAUSE ? 'The text pauses.' : `The datum is $${datum}$.`,
  ),
  keep: line(
    tex`Of $L_0, \dots, L_n$, keep the sets that contain all the data.`,
    ({ n, lacks, dropped, kept }) =>
      [
        ...(dropped > 0 ? [`The datum rules out ${plural(dropped, 'set')}.`] : []),
        `$L_{${n}}$ ${lacks === undefined ? 'contains the data' : `lacks $${lacks}$`}.`,
        `That leaves ${plural(kept, 'set')}.`,
      ].join(' '),
  ),
  none: line('If no set is kept, output $0$.', () => 'No set is kept, so output $0$.'),
  pass: line(
    tex`Otherwise try $m = 0, 1, 2, \dots$. Pass over the kept sets that are not critical up to $m$.`,
    ({ passed, i, x, j }) =>
      `$L_{${i}}$ is not critical: it has $${x}$, which $L_{${j}}$ lacks.${passed > 1 ? ` In all, ${plural(passed, 'set')} are passed over.` : ''}`,
  ),
  output: line(
    tex`As soon as the last critical set has an unseen member up to $m$, output the least one.`,
    ({ output, i, m }) => `At $m = ${m}$, the least unseen member of $L_{${i}}$ is $${output}$. Output it.`,
  ),
  starve: line(
    'If that set has no unseen member at all, the search never ends. That cannot happen if every set is infinite.',
    ({ i, below }) => `$L_{${i}}$ has no unseen member below ${grouped(below)}.`,
  ),
};
