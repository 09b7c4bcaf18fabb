import { above, arrow, Diagram, Oracle, outputLanes, timeline } from '../../../kit/charts';
import type { Followed, Ink, Shape } from '../../../kit/charts';
import { OPPONENT, upTo, type Sequence } from '../../../kit/mathematics';
import { plural, subscript } from '../../../kit/words';
import { Ball } from '../lib/coin-coding';
import type { adversary } from './adversary';
import type { learner } from './learner';

const SHOWN = 12;

/** The end of the real, the binary digits of its coin's bias, and the two continuations being tried. */
function drawing(real: Sequence, turns: number[], ball: Ball, k: number): Shape<Ink>[] {
  const first = Math.max(0, real.length - SHOWN);
  const end = 3 + real.length - first;
  const label = (x: number, y: number, text: string, ink: Ink = 'ink'): Shape<Ink> => ({
    shape: 'label',
    x,
    y,
    label: text,
    anchor: 'start',
    ink,
  });
  const bits = upTo(real.length - first).flatMap((i): Shape<Ink>[] => {
    const bit = real.at(first + i);
    const box = { shape: 'box', x: 3 + i, width: 0.92, height: 1, fill: 'tint' } as const;
    return [
      { ...box, id: `bit ${first + i}`, y: 2, label: String(bit), ink: 'accent' },
      { ...box, id: `digits ${first + i}`, y: 4.6, label: bit ? '10' : '01', ink: 'grey' },
      ...(turns.includes(first + i + 1)
        ? [{ shape: 'mark', x: 3.46 + i, y: 1.6, glyph: 'down', ink: 'bad' } as const]
        : []),
    ];
  });
  const continuations = [0, 1].flatMap((bit): Shape<Ink>[] => [
    { ...arrow(end, 2.5, end + 1, 1.5 + 2 * bit), ink: 'warn', dashed: true },
    label(end + 1.2, 1.5 + 2 * bit, `${bit ? '1, then ' : ''}${plural(k, 'zero')}`, 'warn'),
  ]);
  return [
    label(0, 2.5, first > 0 ? 'real …' : 'real'),
    label(0, 5.1, first > 0 ? 'bias …' : 'bias 0.'),
    ...bits,
    ...(k > 0 ? continuations : []),
    label(3, 6.5, `The coin’s bias is ${ball.name()}.`, 'grey'),
  ];
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const guesses = duel.outputs(OPPONENT);
  const diagram = new Diagram(run);
  let now = { real: run.machine.empty, turns: [] as number[], ball: Ball.ALL };
  const draw = (k: number) => {
    const { real, turns, ball } = now;
    diagram.draw(() => drawing(real, turns, ball, k));
  };
  duel.on({
    present({ text }) {
      let { ball } = now;
      while (ball.length < text.length) ball = ball.after(text.at(ball.length));
      now = {
        real: text,
        turns: now.real.length === 0 ? [] : [...now.turns.slice(-SHOWN), text.length],
        ball,
      };
      draw(0);
    },
    search: ({ k }) => draw(k),
  });
  duel.flag('extend');
  run.tape.label = 'real';
  run.show(
    {
      title: 'A real that defeats N, and its coin',
      caption: 'Each bit of the real gives two binary digits of the bias.',
      view: diagram.view(SHOWN + 9, 7.5, [{ label: 'N changes its mind', tone: 'bad', glyph: 'down' }]),
    },
    {
      title: 'N’s guesses on the real',
      caption: 'A level line means that N has stopped moving.',
      view: timeline(guesses, { most: 2 }),
    },
  );
}

export function drawQuery(moves: Followed<typeof learner>): void {
  const { run } = moves;
  const outputs = moves.outputs();
  const oracle = new Oracle(run, 'K');
  moves.on({
    query({ e, halts }) {
      if (e !== undefined) oracle.answer(e, `φ${subscript(e)}(0) halts?`, halts ? 'yes' : 'no');
    },
  });
  moves.flagMindChanges();
  run.tape.label = 'sample';
  run.show({
    title: 'One query, answered by approximation',
    caption:
      'The class has 0…01 with e zeros, followed by ones if program e halts on 0 and by zeros if not. The learner asks the halting problem which.',
    view: above(['The query', oracle.questions()], ['Guesses', outputLanes(outputs), 2]),
  });
}
