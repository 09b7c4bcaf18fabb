import { board, caption, cell, forkPicture, mindChangePlot, partsOf } from '../../../kit/charts';
import type { Followed, FollowedOnText, Ink, Look, Shape, Viewer } from '../../../kit/charts';
import { NO_GUESS, pauses, upTo, type FieldsOf, type Stem } from '../../../kit/mathematics';
import { datumName, grouped, numeral, plural, setName } from '../../../kit/words';
import type { Places } from '../lib/number-line';
import { placesAround, strip, type StripCell } from '../lib/strips';
import { oneMore, type adversary } from './adversary';
import type { Counter, learner } from './learner';

const SPENT: StripCell = ['✕', 'grey', 'dashed'];
const TOKEN: StripCell = ['●', 'good', 'solid'];

/** The first `spent` of so many tokens are gone. Any beyond them are overspent. */
const tokenAt =
  (tokens: number, spent: number) =>
  (i: number): StripCell => {
    if (i >= tokens) return i < spent ? ['!', 'bad', 'solid'] : undefined;
    return i < spent ? SPENT : TOKEN;
  };

const tokenPlaces = (tokens: number, spent: number): Places =>
  placesAround(0, spent, Math.max(0, tokens - 1));

const CORNER = 7;

/** A row of so many cells under a caption. Where they do not fit, it shows those around the next to be used. */
function corner(
  id: string,
  y: number,
  words: string,
  length: number,
  used: number,
  cellAt: (i: number) => StripCell,
): Shape<Ink>[] {
  const shown = Math.min(length, CORNER);
  const first = Math.max(0, Math.min(used - 3, length - shown));
  return [
    caption(id, [0, CORNER], y, words, 'ink', true),
    ...partsOf(
      id,
      upTo(shown).map((column) => {
        const i = first + column;
        const isCut = (column === 0 && i > 0) || (column === shown - 1 && i < length - 1);
        const [label, ink, as] = cellAt(i)!;
        return cell(`${id} ${i}`, (CORNER - shown) / 2 + column, y + 0.6, isCut ? '⋯' : label, ink, as);
      }),
    ),
  ];
}

export function drawDuel(duel: Followed<typeof adversary>, n: number): void {
  const state = duel.track({
    begin: () => ({ spent: 0, size: 0 }),
    commit: ({ stem, size }) => ({ spent: stem.forks, size }),
  });
  const sizes = new Map<Stem, number>();
  let shown = 0;
  duel.on({ stem: ({ stem }) => void sizes.set(stem, (shown += stem.side ?? 0)) });
  const budgets = (look: Look) => {
    const { spent, size } = state.at(look.step) ?? { spent: 0, size: 0 };
    const tokens = Math.max(n, spent);
    return [
      ...corner(
        'tokens',
        0.4,
        spent > n
          ? `M is past its ${plural(n, 'change')}`
          : `M has used ${grouped(spent)} of ${plural(n, 'change')}`,
        tokens,
        spent,
        tokenAt(n, spent),
      ),
      ...corner('room', 7.9, `σ has ${grouped(size)} of ${plural(n + 1, 'number')}`, n + 1, size, (i) =>
        i < size ? [numeral(n + i), 'accent'] : ['', 'grey', 'dashed'],
      ),
    ];
  };
  const textFor = (size: number) =>
    `a text for ${size > 3 ? `{${n}, …, ${n + size - 1}}` : setName(upTo(size).map((i) => n + i))}`;
  const forks = forkPicture(
    duel,
    (stem) => {
      if (stem.forks > n || duel.run.machine.peek(stem.guess) === NO_GUESS) return [];
      const size = sizes.get(stem)!;
      return [
        [textFor(size), pauses],
        [textFor(size + 1), oneMore(n + size)],
      ];
    },
    budgets,
  );
  duel.flag('begin', 'commit');
  duel.run.show(
    {
      title: 'One more number than M has changes',
      caption:
        'A guess that stays must serve for both ways. A change costs M a token, and the adversary at most one number.',
      view: forks,
    },
    {
      title: 'Changes of mind',
      caption: `M may let this line rise ${plural(n, 'time')}.`,
      view: mindChangePlot(duel.outputs()),
    },
  );
}

const RECENT = 12;

export function drawLearner(reading: FollowedOnText<typeof learner>, start: Counter): void {
  const { run } = reading;
  let tokens = start;
  const read =
    (ink: Ink) =>
    ({ datum, guess, counter }: FieldsOf<typeof learner, 'keep'>) => {
      if (tokens === 'ω') tokens = counter;
      return { datum, guess, counter, tokens, ink, stage: run.stage };
    };
  const states = reading.track({
    keep: read('grey'),
    drop: read('accent'),
    pay: read('accent'),
    broke: read('bad'),
  });
  const counter: Viewer = (look) => {
    const recent = states.recent(look.step, RECENT).map(({ value }) => value);
    const now = recent.at(-1);
    const { tokens = start, counter: left = start } = now ?? {};
    const places = upTo(recent.length);
    const heap =
      tokens === 'ω' || left === 'ω'
        ? strip('tokens', [0], 5.4, ['tokens', 'ink'], () => ['ω', 'good', 'solid'])
        : strip(
            'tokens',
            tokenPlaces(tokens, tokens - left),
            5.4,
            ['tokens', 'ink'],
            tokenAt(tokens, tokens - left),
          );
    return board(
      look,
      7.2,
      [
        caption('guess', [3, 13], 0.6, `guess: ${now ? look.title(now.guess) : '∅'}`, 'ink', true),
        ...strip('data', places, 1.6, [(now?.stage ?? 0) < RECENT ? 'data' : 'latest data', 'ink'], (i) => [
          datumName(recent[i].datum),
          recent[i].ink,
        ]),
        ...strip('counter', places, 3.2, ['counter', 'ink'], (i) => {
          const { counter, ink } = recent[i];
          return [counter === 'ω' ? counter : numeral(counter), ink === 'accent' ? 'good' : 'grey'];
        }),
        ...heap,
      ],
      [
        { label: 'a new number', tone: 'accent', glyph: 'box' },
        { label: 'a change still allowed', tone: 'good', glyph: 'box' },
        { label: 'a number that cannot be paid for', tone: 'bad', glyph: 'box' },
      ],
    );
  };
  reading.flag('drop', 'pay');
  reading.flagFirst('broke');
  run.show(
    {
      title: 'Paying for each new guess',
      caption:
        start === 'ω'
          ? 'At the first number x, the one token ω is changed for x ordinary ones.'
          : 'Each new number costs one token.',
      view: counter,
    },
    {
      title: 'Changes of mind',
      caption: 'The line can rise only while the counter falls.',
      view: mindChangePlot(reading.outputs()),
    },
  );
}
