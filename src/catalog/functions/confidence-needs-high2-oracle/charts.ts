import { arrow, box, Diagram, Lanes, link, outputLanes, upToStep } from '../../../kit/charts';
import type { Followed, Part } from '../../../kit/charts';
import { OPPONENT, upTo } from '../../../kit/mathematics';
import { indexName } from '../../../kit/words';
import type { construction } from './construction';

/** The lines of the proof, in the order in which they add to the diagram. */
const LINES = ['assume', 'theta', 'low', 'feed', 'find', 'check', 'conclude'] as const;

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
function ladders(step: number, fed?: { x: number; value: number; guess: number }): Part[] {
  const text = fed ? `f(${fed.x}) = ${fed.value}, N says ${indexName(fed.guess)}` : '';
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
        ...[1, 2].map((jumps) => ({ ...link(35, middle(jumps), 44, middle(jumps), '≡'), id: `≡ ${jumps}` })),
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

export function drawCharts(duel: Followed<typeof construction>): void {
  const { run } = duel;
  const diagram = new Diagram(run);
  const guesses = duel.outputs(OPPONENT);
  const origins = new Lanes(run);
  const fed = duel.track({ feed: (fields) => fields });
  for (const [place, name] of LINES.entries())
    duel.on({ [name]: () => diagram.draw(ladders(place, fed.at())) });
  duel.flag(...LINES.filter((name) => name !== 'feed'));
  origins.declare('opening', { label: 'opening', ink: 'grey' });
  origins.declare('theta', { label: 'θ', ink: 'ink' });
  origins.declare('oracle', { label: 'A', ink: 'warn' });
  duel.on({
    feed({ x, inOpening, filled }) {
      if (!filled) return origins.tick(inOpening ? 'opening' : 'theta', undefined, x);
      origins.tick('oracle', { glyph: 'diamond', label: String(x) }, x);
      run.flag();
    },
  });
  run.tape.label = 'f';
  run.show(
    {
      title: 'Ladders of jumps',
      caption: 'An arrow up is one jump. On the right stands what each height can answer.',
      view: diagram.view(100, 72),
    },
    {
      title: 'Where the values of f come from',
      caption: 'The oracle is needed only at the blanks of θ.',
      view: origins.view({ axis: 'x' }),
    },
    {
      title: 'N’s guesses',
      caption: 'The reduction asks which of these lanes never ends.',
      view: outputLanes(guesses, { most: 4 }),
    },
  );
}
