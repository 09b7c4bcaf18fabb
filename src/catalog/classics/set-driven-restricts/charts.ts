import { above, board, caption, outputLanes, type Followed, type Viewer } from '../../../kit/charts';
import { OPPONENT } from '../../../kit/mathematics';
import { plural } from '../../../kit/words';
import { ALONG, placesAround, ruler, strip, type StripCell } from '../lib/strips';
import type { adversary } from './construction';

/** The text, the guess that may reach past it, and the set that the class gains if it does. */
function overhang(duel: Followed<typeof adversary>): Viewer {
  const fixedPoint = duel.track({ start: ({ e }) => e });
  const asked = duel.track<{ d: number; guess: number; halts?: number }>({
    feed: (fields) => fields,
    halt: (fields) => fields,
  });
  const lengths = duel.track({ explain: ({ length }) => length });
  const theirs = duel.outputs(OPPONENT);
  return (look) => {
    const e = fixedPoint.at(look.step);
    if (e === undefined) return board(look, 9, []);
    const { d = 0, guess, halts } = asked.at(look.step) ?? {};
    const top = e + d;
    const places = placesAround(e, top, top + 1);
    const isSprung = halts !== undefined;
    const waited = isSprung ? Math.max(0, (lengths.at(look.step) ?? 0) - d - 1) : 0;
    const latest = isSprung ? theirs.indexAt(theirs.outputs.lengthAt(look.step) - 1) : guess;
    const ofGuess = (x: number): StripCell => {
      const isListed =
        guess !== undefined && ((isSprung && x <= top + 1) || look.observer.value(guess, x) !== undefined);
      if (!isListed) return x === top + 1 ? ['?', 'grey', 'dashed'] : undefined;
      return x <= top ? ['●', 'ink'] : ['●', 'bad', x === top + 1 ? 'solid' : 'tint'];
    };
    const said = guess === undefined ? 'M′ has not been asked' : `M′ guesses ${look.title(guess)}`;
    const since =
      waited === 0
        ? ''
        : `. After ${plural(waited, 'pause')}: ${latest === guess ? 'the same' : look.title(latest!)}`;
    return board(
      look,
      9,
      [
        ...ruler(places, 0.4),
        ...strip('text', places, 0.9, ['the data', 'ink'], (x) => (x <= top ? ['●', 'ink'] : undefined)),
        ...strip('overhang', places, 2.9, ['the guess', 'ink'], ofGuess),
        caption('guess', ALONG, 4.8, said + since, isSprung ? 'bad' : 'ink', true),
        ...strip('member', places, 6.1, ['the target', 'good'], (x) =>
          x <= top || !isSprung ? ['●', 'good'] : undefined,
        ),
        caption(
          'class',
          ALONG,
          8,
          isSprung
            ? `Program ${e} halts, which puts [${e}, ${top}] in the class`
            : `[${e}, ∞), unless program ${e} halts`,
          'good',
          true,
        ),
      ],
      [{ label: 'guessed, but not in the data', tone: 'bad', glyph: 'box' }],
    );
  };
}

export function drawDuel(duel: Followed<typeof adversary>): void {
  duel.flag('halt');
  duel.flagMindChanges();
  duel.run.show(
    {
      title: 'A guess that overhangs its data',
      caption: 'Pauses add nothing to the content, so a set-driven learner can never take the overhang back.',
      view: overhang(duel),
    },
    {
      title: 'What the two learners say',
      caption: 'M′ is the opponent. M reads the same text, and counts the pauses too.',
      view: above(
        ['M′', outputLanes(duel.outputs(OPPONENT), { most: 2 })],
        ['M', outputLanes(duel.outputs(), { most: 2 })],
      ),
    },
  );
}
