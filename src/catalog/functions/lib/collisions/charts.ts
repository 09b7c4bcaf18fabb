import { Curves, Table, Variable, type Chart, type Following } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import type { EscapeMoves } from './construction';
import { placesShown, trackScenes, type EscapeScene } from './scene';
import { tapesView } from './tapes-view';

const ROWS = 8;

/** Every guess that the opponent was asked for: a column for each place, a row for each value tried there. */
function triesChart(duel: Following<EscapeMoves>, scenes: Variable<EscapeScene>, places: number): Chart {
  const table = new Table(duel.run, 'tries');
  const mostTries = new Variable<number>(duel.run);
  let least = 0;
  duel.on({
    rule: (rule) => (least = rule.least),
    attempt({ x, value, guess, tries }) {
      table.write(value - least, x, guess, 'grey');
      if (tries > (mostTries.at() ?? 0)) mostTries.set(tries);
    },
    escape: ({ x, value, guess }) => table.write(value - least, x, guess, 'good', 'tint'),
    collide({ x, values, guess }) {
      for (const value of values) table.write(value - least, x, guess, 'bad', 'solid');
    },
  });
  return {
    title: 'N’s guess for each value tried',
    caption: 'A column ends when a guess passes the bound, or repeats an earlier guess of that column.',
    view: table.view({
      rows(look) {
        const rows = mostTries.at(look.step) ?? 0;
        return rows <= ROWS ? upTo(Math.max(3, rows)) : [...upTo(ROWS - 3), rows - 2, rows - 1];
      },
      columns: (look) => placesShown(scenes.at(look.step), places, 0),
      rowAxis: 'place',
      rowLabel: (row) => `try ${row + least}`,
      key: [
        { label: 'plain: too small', tone: 'grey' },
        { label: 'escapes', tone: 'good', glyph: 'box' },
        { label: 'collides', tone: 'bad', glyph: 'box' },
      ],
    }),
  };
}

function heightsChart(duel: Following<EscapeMoves>): Chart {
  const heights = new Curves(duel.run);
  heights.declare('bound', { label: 'bound', ink: 'warn', stroke: 'dashed' });
  heights.declare('opponent', { label: 'N', ink: 'accent', stroke: 'dots' });
  duel.on({
    rule({ learner }) {
      if (learner) heights.declare('ours', { label: 'our learner', ink: 'good', stroke: 'step' });
    },
    bound: ({ x, bound }) => heights.add('bound', bound, x),
    attempt({ x, guess, bound }) {
      if (guess <= bound) heights.mark(guess, 'grey', 'ring', '', x);
    },
    kept({ text: { input, guess, ours } }) {
      heights.add('opponent', guess, input.length - 1);
      if (ours !== undefined) heights.add('ours', ours, input.length - 1);
    },
    collide: ({ x, guess }) => heights.mark(guess, 'bad', 'cross', 'collision', x),
  });
  return {
    title: 'Guesses against the bound',
    caption: 'Guesses that stay above a rising bound cannot recur.',
    view: heights.view({
      x: { label: 'place' },
      y: { label: 'index' },
      key: [{ label: 'tried, and too small', tone: 'grey', glyph: 'ring' }],
    }),
  };
}

/** Marks the notable events, and gives what an entry may choose to show. The chart of tries has room for `places`. */
export function escapeCharts(duel: Following<EscapeMoves>, places = 8) {
  const { run } = duel;
  duel.flag('collide');
  duel.on({
    escape({ x, tries }) {
      if (x === 1 || tries > 1) run.flag();
    },
    collide: ({ guess }) => run.featured.add(guess),
  });
  const scenes = trackScenes(duel);
  return { scenes, tries: triesChart(duel, scenes, places), heights: heightsChart(duel) };
}

export function drawHoleAtCollision(duel: Following<EscapeMoves>, title: string, shift: 0 | 1): void {
  const { scenes, tries, heights } = escapeCharts(duel);
  duel.run.show(
    {
      title,
      caption: 'The hole ↑ is put where N gives the same guess to two values.',
      view: tapesView(scenes, {
        names: ['text', 'twin'],
        program: { label: shift ? 'φₑ(place − 1)' : 'φₑ', from: shift },
      }),
    },
    heights,
    tries,
  );
}
