import { board, caption, CELL, grid, mindChangePlot, partsOf } from '../../../kit/charts';
import type { Followed, FollowedOnText, GridRow, KeyEntry, Viewer } from '../../../kit/charts';
import { NO_GUESS, upTo, type FieldsOf } from '../../../kit/mathematics';
import { cellAt, targetAt } from '../../../kit/verdicts';
import { grouped, indexName, numeral, subscript } from '../../../kit/words';
import { holePicture } from '../lib/hole/picture';
import { cellsAt, headings } from '../lib/number-line';
import { ALONG, placesAround, ruler, strip, type StripCell } from '../lib/strips';
import { placesOfAnomalies } from '../lib/anomalies';
import { ROUGH, type besideTheHole, type learner } from './learner';

const GUESSES = 5;

const KEY: KeyEntry[] = [
  { label: 'copied from the data', tone: 'accent', glyph: 'box' },
  { label: 'wrong; ↑ undefined', tone: 'bad', glyph: 'box' },
];

/** E's guess over the latest guesses of S, at the newest data and at anomalies on both sides of them. */
function paving(moves: FollowedOnText<typeof learner>): Viewer {
  const { source } = moves;
  const [rough, paved] = [moves.outputs(ROUGH), moves.outputs()];
  return (look) => {
    const [read, n] = [rough, paved].map(({ outputs }) => outputs.lengthAt(look.step));
    const places = placesOfAnomalies(look, source, rough);
    const cellsOf = (e: number, copied = 0) =>
      cellsAt(places, (x) => {
        const { mine, mark } = cellAt(look, source, e, x);
        const text = mine === undefined ? '?' : mine === null ? '↑' : numeral(mine);
        if (mark === 'wrong') return [text, 'bad', 'solid'];
        if (mine === undefined) return [text, 'warn', 'frame'];
        return x < copied ? [text, 'accent', 'solid'] : [text, 'grey', 'plain'];
      });
    const ofTarget = cellsAt(places, (x) => {
      const value = targetAt(look, source, x) ?? undefined;
      return value === undefined ? undefined : [numeral(value), 'ink', x < read ? 'tint' : 'plain'];
    });
    const guesses = upTo(GUESSES).map((i): GridRow => {
      const k = Math.max(n, GUESSES) - GUESSES + i + 1;
      const cells = k <= n ? cellsOf(paved.indexAt(k - 1), k) : [];
      return { id: k, label: `S after ${grouped(k)}`, marked: k === n, cells };
    });
    const newest = read > 0 ? rough.indexAt(read - 1) : undefined;
    const rows: GridRow[] = [
      { id: 'f', label: 'f(x)', cells: ofTarget },
      newest === undefined
        ? { id: 'E', label: 'E', cells: [] }
        : {
            id: 'E',
            label: `E: ${look.observer.machine.peek(newest) === NO_GUESS ? '?' : indexName(newest)}`,
            ink: newest,
            cells: cellsOf(newest),
          },
      ...guesses,
    ];
    const key: KeyEntry[] = [...KEY, { label: '? no answer so far', tone: 'warn', glyph: 'frame' }];
    return grid(look, { columns: headings(places), rows, rowAxis: 'x =', named: true, key });
  };
}

export function drawLearner(moves: FollowedOnText<typeof learner>): void {
  moves.flagMindChanges(ROUGH);
  moves.run.show(
    {
      title: 'The data pave over the errors',
      caption: 'Each guess of S copies one value more. Shown are the newest data, and the nearest anomalies.',
      view: paving(moves),
    },
    {
      title: 'The price: S never settles',
      caption: 'Each guess of S is a new program, even when it computes the same function.',
      view: mindChangePlot(moves.outputs()),
    },
  );
}

/** φ_e, over the latest guess of S along each filling of its hole. */
function pavedHole(duel: Followed<typeof besideTheHole>): Viewer {
  const written = duel.track({ written: (holed) => holed });
  type Paved = FieldsOf<typeof besideTheHole, 'paved'>;
  let latest: Paved[] = [];
  const tips = duel.track({
    paved: (paved) => (latest = Object.assign([...latest], { [paved.branch.side]: paved })),
    stem: () => (latest = []),
  });
  return (look) => {
    const { sigma, hole = 1, end = 0 } = written.at(look.step) ?? {};
    const places = placesAround(0, hole, Math.max(hole, end - 1));
    const ofProgram = (x: number): StripCell => {
      if (x === hole) return ['?', 'bad', 'solid'];
      return x < end ? [numeral(x < sigma!.length ? sigma!.at(x) : 0), 'grey'] : undefined;
    };
    const alongFilling = (y: number, side: number) => {
      const { branch, index } = tips.at(look.step)?.[side] ?? {};
      const id = `S ${side}`;
      const ofGuess = (x: number): StripCell =>
        branch &&
        (x < branch.input.length
          ? [numeral(look.observer.value(index!, x)!), 'accent', 'solid']
          : ofProgram(x));
      const said = branch
        ? `S guesses ${indexName(index!)}. M guesses ${indexName(branch.guess)}`
        : 'not tried yet';
      return [
        ...strip(id, places, y, [`S on f${subscript(side)}`, 'ink'], ofGuess),
        ...partsOf(id, [caption(`guesses ${side}`, ALONG, y + CELL + 0.6, said, branch ? 'ink' : 'grey')]),
      ];
    };
    const shapes = [
      ...ruler(places, 0.4),
      ...strip('written', places, 0.9, ['φₑ', 'ink'], ofProgram),
      ...[3.2, 6].flatMap(alongFilling),
    ];
    return board(look, 8.6, shapes, [KEY[0], { ...KEY[1], label: 'the hole' }]);
  };
}

export function drawDuel(duel: Followed<typeof besideTheHole>): void {
  duel.flag('begin', 'fill');
  duel.run.tape.label = 'σ';
  duel.run.show(
    {
      title: 'S paves the hole, whichever way it is filled',
      caption:
        'S may change its index for ever, so it just copies the data. M must in the end keep one index for both rows.',
      view: pavedHole(duel),
    },
    {
      title: 'Changes of M’s mind',
      caption: 'A learner that settles must stop this line from rising.',
      view: mindChangePlot(duel.outputs()),
    },
    {
      title: 'The hole and its two fillings',
      caption: 'The hole moves only when M changes its guess.',
      view: holePicture(duel),
    },
  );
}
