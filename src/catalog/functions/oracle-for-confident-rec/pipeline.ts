import { arrow, box, lit, type Part } from '../../../kit/charts';
import { subscript } from '../../../kit/words';

export const SIZE = [100, 40] as const;

/** What each station of the learner holds. */
export interface Stations {
  e: number;
  /** −1 if there is none. */
  converted?: number;
  output?: number;
}

/** The learner's three stations, each above the oracle that it needs. The line of the proof lights one. */
export function pipeline(
  line: 'complete' | 'search' | 'change' | 'convert' | 'recur',
  { e, converted, output }: Stations,
): Part[] {
  const parts = {
    complete: [box(0, 29, 24, 11, 'B: low,\nPA-complete')],
    search: [box(0, 8, 24, 14, `least fitting set\nB${subscript(e)}`), arrow(12, 29, 12, 22)],
    convert: [
      arrow(24, 15, 29, 15),
      box(
        29,
        8,
        24,
        14,
        `its ordinary index\nF(${e}) = ${converted === undefined ? '?' : Math.max(0, converted)}`,
      ),
      box(29, 29, 24, 11, 'B‴ ≡ K″ ≤ A″'),
      arrow(41, 29, 41, 22),
    ],
    recur: [
      arrow(53, 15, 58, 15),
      box(58, 8, 22, 14, 'made to recur\nby Lemma 37'),
      box(58, 29, 22, 11, 'A alone'),
      arrow(69, 29, 69, 22),
      arrow(80, 15, 85, 15),
    ],
    change: [
      {
        shape: 'arrow',
        ink: 'grey',
        label: 'e rises: output 0',
        points: [
          [12, 8],
          [12, 4],
          [92, 4],
          [92, 8],
        ],
      } satisfies Part,
    ],
  };
  const result = box(85, 8, 15, 14, `output\n${output ?? '?'}`);
  return [
    ...Object.entries(parts).flatMap(([name, own]) => (name === line ? own.map(lit) : own)),
    output === undefined ? result : lit(result),
  ];
}
