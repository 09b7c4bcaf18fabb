import { above, grid, raster } from '../../../kit/charts';
import type { FollowedOnText, GridCell, Look, Tone, View, Viewer } from '../../../kit/charts';
import { upTo } from '../../../kit/mathematics';
import { hyp, plural } from '../../../kit/words';
import { byLength, wordName } from '../lib/words/languages';
import { automatonIn } from './automata';
import { drawAutomaton, type Focus } from './drawing';
import { Folding, PrefixTree } from './folding';
import type { learner } from './learner';
import { sketchOfWhole } from './sketch';

/** A merge that was tried, with the negative word that refused it. */
interface Trial {
  blue: string;
  red: string;
  negative?: string;
}

/** The merges of one folding. The list grows, and a step has seen `count` of them. */
interface Trials {
  all: Trial[];
  count: number;
}

const ROOT = new Folding(new PrefixTree()).sketch();
const MOST_ROUNDS = 7;

function trialsGrid(look: Look, { all, count }: Trials = { all: [], count: 0 }): View {
  const trials = all.slice(0, count);
  const blues = [...new Set(trials.map(({ blue }) => blue))];
  const reds = [...new Set(['', ...trials.map(({ red }) => red)])].sort(byLength);
  const cell = (blue: string, red: string): GridCell => {
    const trial = trials.find((each) => each.blue === blue && each.red === red);
    return (
      trial &&
      (trial.negative === undefined ? ['✓', 'good', 'solid'] : [wordName(trial.negative), 'warn', 'tint'])
    );
  };
  const earlier = blues.length - MOST_ROUNDS;
  return grid(look, {
    columns: reds.map((red) => ({ id: wordName(red), label: wordName(red) })),
    named: true,
    rowAxis: 'into',
    rows: blues
      .slice(-MOST_ROUNDS)
      .map((blue) => ({ label: blue, ink: 'c0', cells: reds.map((red) => cell(blue, red)) })),
    key: earlier > 0 ? [{ label: `after ${plural(earlier, 'earlier round')}`, tone: 'grey' }] : [],
  });
}

/** One line of large type. */
function headline(label: string, tone: Tone): View {
  const width = Math.max(24, 0.56 * label.length);
  const line = {
    id: 'event',
    shape: 'label',
    x: width / 2,
    y: 0.7,
    label,
    bold: true,
    ink: { tone },
  } as const;
  return { kind: 'diagram', width, height: 1.4, em: 1, shapes: [line] };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run, source } = moves;
  const sketches = moves.track({
    tree: ({ sketch }) => sketch,
    merge: ({ sketch }) => sketch,
    promote: ({ sketch }) => sketch,
    hurry: ({ sketch }) => sketch,
  });
  const trees = moves.track({ tree: ({ sketch }) => sketch });
  const events = moves.track<{ label: string; tone: Tone; focus?: Focus; isDone?: boolean }>({
    tree: () => ({ label: 'the prefix tree of the positive words', tone: 'ink' }),
    blue: ({ blue }) => ({ label: `where can ${blue} go?`, tone: 'c0', focus: { name: blue } }),
    refuse: ({ blue, red, negative }) => ({
      label: `✕ ${blue} into ${wordName(red)} accepts the negative ${wordName(negative)}`,
      tone: 'warn',
      focus: { name: blue, refusedBy: red },
    }),
    merge: ({ blue, red }) => ({
      label: `✓ ${blue} is merged into ${wordName(red)}`,
      tone: 'good',
      focus: { name: red },
    }),
    promote: ({ blue }) => ({ label: `${blue} turns red`, tone: 'bad', focus: { name: blue } }),
    hurry: ({ rounds }) => ({ label: `after ${plural(rounds, 'more round')}`, tone: 'ink' }),
    guess: ({ guess }) => ({ label: `the guess: ${hyp(guess)}`, tone: 'ink', isDone: true }),
  });
  let all: Trial[] = [];
  const trials = moves.track<Trials>({
    tree: () => ({ all: (all = []), count: 0 }),
    refuse: (trial) => ({ all, count: all.push(trial) }),
    merge: ({ blue, red }) => ({ all, count: all.push({ blue, red }) }),
  });

  const folding: Viewer = (look) => {
    const event = events.at(look.step);
    return drawAutomaton(sketches.at(look.step) ?? ROOT, event?.focus, !event?.isDone);
  };
  const caption: Viewer = (look) => {
    const { label = 'the root alone', tone = 'ink' } = events.at(look.step) ?? {};
    return headline(look.label(label), tone);
  };
  const target = source.target && automatonIn(source.target);
  const goal = target && sketchOfWhole(target);
  moves.flagMindChanges();
  run.show(
    {
      title: 'The prefix tree, folding',
      caption:
        'Step line by line to see each merge. A double ring accepts. Red states stay, and blue ones are next.',
      view: above(['', folding, 7], ['', caption]),
    },
    {
      title: 'The merges of the latest folding',
      caption:
        'A row for each blue state, and a column for each red one. A word is the negative word that refused the merge.',
      view: (look) => trialsGrid(look, trials.at(look.step)),
    },
    {
      title: 'The tree that was folded',
      caption: 'The prefix tree of the positive words, when it was last built.',
      view: (look) => drawAutomaton(trees.at(look.step) ?? ROOT),
    },
    goal
      ? {
          title: 'The target’s least automaton',
          caption: 'The learner cannot see this. Each state is named by the first word that leads to it.',
          view: () => drawAutomaton(goal, undefined, false),
        }
      : {
          title: 'Guesses on the first words',
          caption: 'Each row is one of the latest guesses.',
          view: raster(moves.outputs(), source, { rows: 4, places: () => upTo(15) }),
        },
  );
}
