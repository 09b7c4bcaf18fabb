import { board, branchAnswer, caption, outputLanes, trackFork } from '../../../kit/charts';
import type { Chart, Conjectures, Followed, FollowedOnText, Ink, Viewer } from '../../../kit/charts';
import { numeral, subscript } from '../../../kit/words';
import { ALONG, placesAround, ruler, strip, type StripCell } from '../lib/strips';
import type { adversary } from './adversary';
import type { learner } from './learner';

const upToCell =
  (last: number, ink: Ink, as: 'tint' | 'solid' = 'tint') =>
  (x: number): StripCell =>
    x <= last ? [as === 'solid' ? '●' : '', ink, as] : undefined;

function chaseInDuel(duel: Followed<typeof adversary>): Viewer {
  const bars = duel.track({ begin: ({ e }) => ({ e, size: 0 }), commit: (fields) => fields });
  const forks = trackFork(duel);
  return (look) => {
    const bar = bars.at(look.step);
    if (!bar) return board(look, 10, []);
    const { e } = bar;
    const top = e + bar.size;
    const state = forks.at(look.step);
    const { stem, tips = [] } = state ?? {};
    const tried = top + (tips[1]?.depth ?? 0);
    const places = placesAround(e, top, tried);
    const name = (letter: string) => `${letter}${subscript(e)}`;
    return board(
      look,
      10,
      [
        caption(
          'guess',
          ALONG,
          0.5,
          stem ? `M guesses ${look.title(stem.guess)}` : 'M is asked about σ',
          'ink',
          true,
        ),
        ...strip('text', places, 1.4, ['numbers in σ', 'ink'], (x) =>
          x <= top ? [numeral(x), 'ink'] : undefined,
        ),
        caption('way 0', [0, 8], 3.6, `pauses would make a text for ${name('L')}:`, 'grey'),
        ...strip('interval', places, 4.3, [name('L'), 'c0'], upToCell(top, 'c0', 'solid')),
        branchAnswer(look, 0, state, [8, 8], 3.6),
        caption('way 1', [0, 8], 6.9, `more numbers, a text for ${name('H')}:`, 'grey'),
        ...strip('ray', places, 7.6, [name('H'), 'c1'], (x) => [
          numeral(x),
          'c1',
          x <= tried ? 'tint' : 'dashed',
        ]),
        branchAnswer(look, 1, state, [8, 8], 6.9),
      ],
      [{ label: 'not yet shown to M', tone: 'c1', glyph: 'frame' }],
    );
  };
}

function chaseOnText(reading: FollowedOnText<typeof learner>): Viewer {
  const states = reading.track({ interval: (fields) => fields, ray: (fields) => fields });
  return (look) => {
    const now = states.at(look.step);
    if (!now)
      return board(look, 8, [caption('guess', [0, 16], 4, 'No number has come, so V says “?”', 'ink', true)]);
    const { e, a, listed, guess } = now;
    const places = placesAround(e, e + a, e + listed);
    const isInterval = listed >= a;
    const [short, long]: Ink[] = isInterval ? [guess, 'grey'] : ['grey', guess];
    return board(look, 8, [
      caption(
        'guess',
        ALONG,
        0.5,
        `${isInterval ? 'The interval reaches the data' : 'The data are ahead'}: V guesses ${look.title(guess)}`,
        'ink',
        true,
      ),
      ...ruler(places, 1.7),
      ...strip('text', places, 2.3, ['span of the data', 'ink'], upToCell(e + a, 'ink')),
      ...strip(
        'interval',
        places,
        4.2,
        [`L${subscript(e)} so far`, short],
        upToCell(e + listed, short, isInterval ? 'solid' : 'tint'),
      ),
      ...strip(
        'ray',
        places,
        6.1,
        [`H${subscript(e)}`, long],
        upToCell(Infinity, long, isInterval ? 'tint' : 'solid'),
      ),
    ]);
  };
}

const lanes = (outputs: Conjectures): Chart => ({
  title: 'Guesses against time',
  caption: 'One lane for each index. Ex allows only one lane to go on for ever, and Vac finitely many.',
  view: outputLanes(outputs),
});

export function drawDuel(duel: Followed<typeof adversary>): void {
  duel.flag('begin', 'commit');
  duel.run.show(
    {
      title: 'The interval chases the text',
      caption:
        'At each change of guess, the interval grows to the end of the text. If it stops, one guess must serve for both sets.',
      view: chaseInDuel(duel),
    },
    lanes(duel.outputs()),
  );
}

export function drawLearner(reading: FollowedOnText<typeof learner>): void {
  reading.flagMindChanges();
  reading.run.show(
    {
      title: 'The interval chases the data',
      caption: 'If the lead changes for ever, the interval has no end, and both guesses are right.',
      view: chaseOnText(reading),
    },
    lanes(reading.outputs()),
  );
}
