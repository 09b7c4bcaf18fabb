import { Conjectures, Diagram, timeline, Variable } from '../../../kit/charts';
import type { Ink, Run, Shape } from '../../../kit/charts';
import { Examiner, upTo, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress } from '../../../kit/verdicts';
import { hyp, plural } from '../../../kit/words';
import { Ball } from '../lib/coin-coding';
import { proof } from './proof';

export const LONGEST = 2000;
const SHOWN = 12;

/** The end of the real, the binary digits of its coin's bias, and the two continuations on trial. */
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
      { ...box, y: 2, label: String(bit), ink: 'accent' },
      { ...box, y: 4.6, label: bit ? '10' : '01', ink: 'grey' },
      ...(turns.includes(first + i + 1)
        ? [{ shape: 'mark', x: 3.46 + i, y: 1.6, glyph: 'down', ink: 'bad' } as const]
        : []),
    ];
  });
  const trials = [0, 1].flatMap((bit): Shape<Ink>[] => [
    {
      shape: 'arrow',
      points: [
        [end, 2.5],
        [end + 1, 1.5 + 2 * bit],
      ],
      ink: 'warn',
      dashed: true,
    },
    label(end + 1.2, 1.5 + 2 * bit, `${bit ? '1, then ' : ''}${plural(k, 'zero')}`, 'warn'),
  ]);
  return [
    label(0, 2.5, first > 0 ? 'real …' : 'real'),
    label(0, 5.1, first > 0 ? 'bias …' : 'bias 0.'),
    ...bits,
    ...(k > 0 ? trials : []),
    label(3, 6.5, `The coin’s bias is ${ball.name()}.`, 'grey'),
  ];
}

/** The Blums' adversary, with the coin of the real that it builds. */
export function* nonUnion(run: Run, opponent: Learner): Work<string> {
  const { machine } = run;
  const own = run.ownIndex('adversary', {
    reading: 'function',
    about: 'The real on which N keeps changing its mind.',
  });
  const examiner = new Examiner(opponent, machine);
  const [guesses, diagram] = [new Conjectures(run, 'opponent'), new Diagram(run)];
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

  let [real, ball, turns] = [machine.empty, Ball.ALL, [] as number[]];
  const commit = (longer: Sequence) => {
    for (let x = real.length; x < longer.length; x++) {
      own.write(x, longer.at(x));
      ball = ball.after(longer.at(x));
    }
    run.tape.show((real = longer));
  };
  const searches = new Variable<{ guess: number; k: number }>(run);
  const progress = new Progress(run, {
    rising: ({ tip }) =>
      `$N$ has changed its mind ${plural(tip, 'time')}. If that never stops, it fails on the self-describing ${hyp(own.index)}.`,
    stuck(_, { step }) {
      const { guess, k } = searches.at(step)!;
      return `$N$ has kept to ${hyp(guess)} for ${plural(k, 'zero')}. If it always does, it fails on a real that ends in zeros.`;
    },
  });
  const draw = (k: number) => {
    const now = [real, turns, ball, k] as const;
    diagram.draw(() => drawing(...now));
  };
  commit(real.concat([...upTo(own.index).map(() => 0), 1]));
  draw(0);
  yield run.at(proof.classes, own.index);

  let guess = yield* examiner.ask(real);
  for (let trials = [real, real.append(1)], k = 1; trials[1].length < LONGEST; k++, yield run.endStage()) {
    trials = trials.map((trial) => trial.append(0));
    const answers = [yield* examiner.ask(trials[0]), yield* examiner.ask(trials[1])];
    const side = answers.findIndex((answer) => answer !== guess);
    guesses.add(answers[Math.max(0, side)]);
    searches.set(side < 0 ? { guess, k } : { guess: answers[side], k: 0 });
    if (side < 0) {
      draw(k);
      yield run.at(proof.search, k, guess);
      continue;
    }
    commit(trials[side]);
    [guess, turns, trials, k] = [answers[side], [...turns, real.length], [real, real.append(1)], 0];
    draw(0);
    progress.reach(turns.length);
    run.flag();
    yield run.at(proof.extend, turns.length, guess, ball);
  }
  return `The real is followed for ${LONGEST} bits.`;
}
