import { arrow, box, link, upToStep, type Part } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';

export const SIZE = [100, 72] as const;
export const STEPS = { assume: 0, theta: 1, low: 2, feed: 3, find: 4, check: 5, conclude: 6 };

const HEIGHT = 9;
/** The top of the box that is that many jumps up. */
const rung = (jumps: number) => 48 - 16 * jumps;
const middle = (jumps: number) => rung(jumps) + HEIGHT / 2;

function ladder(x: number, width: number, names: string[]): Part[] {
  const centre = x + width / 2;
  return [
    ...names.map((name, jumps) => box(x, rung(jumps), width, HEIGHT, name)),
    ...upTo(names.length - 1).map((jumps) => arrow(centre, rung(jumps), centre, rung(jumps + 1) + HEIGHT)),
  ];
}

/** Three ladders of jumps, and beside them what each height can answer. `fed` is the last datum and N's guess on it. */
export function ladders(step: number, fed?: { x: number; value: number; guess: number }): Part[] {
  const text = fed ? `f(${fed.x}) = ${fed.value}, N says ${fed.guess}` : '';
  return upToStep(
    [
      [...ladder(22, 13, ['B', 'B′', 'B″']), box(20, 63, 17, HEIGHT, 'learner N'), link(28.5, 57, 28.5, 63)],
      [
        ...ladder(0, 13, ['∅', 'K', 'K′', 'K″']),
        box(0, 63, 16, HEIGHT, 'θ, from d'),
        link(6.5, 57, 6.5, 63),
        box(70, rung(3), 30, HEIGHT, 'is the set cofinite?'),
        link(13, middle(3), 70, middle(3), 'equally hard'),
      ],
      [
        ...ladder(44, 18, ['A ⊕ B', '(A ⊕ B)′', '(A ⊕ B)″']),
        link(35, middle(1), 44, middle(1), '≡'),
        link(35, middle(2), 44, middle(2), '≡'),
        box(42, 63, 22, HEIGHT, 'θ, completed'),
        link(53, 57, 53, 63),
      ],
      [box(70, rung(0), 30, HEIGHT, text), arrow(62, middle(0), 70, middle(0))],
      [
        box(70, rung(2), 30, HEIGHT, 'which index recurs?'),
        arrow(62, middle(2), 70, middle(2)),
        arrow(85, rung(0), 85, rung(2) + HEIGHT, 'two jumps'),
      ],
      [arrow(85, rung(2), 85, rung(3) + HEIGHT, 'is it right?')],
      [
        arrow(28.5, rung(2), 13, rung(3) + HEIGHT - 1),
        { shape: 'label', ink: 'ink', x: 27, y: 11, label: 'B″ computes K″', anchor: 'start' },
      ],
    ],
    step,
  );
}
