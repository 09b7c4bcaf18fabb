import { above, grid, History, Lanes, timeline } from '../../../kit/charts';
import type { Followed, GridCell, Viewer } from '../../../kit/charts';
import { upTo, type Sequence } from '../../../kit/mathematics';
import type { adversary } from './adversary';

const PLACES = 18;
const NAMES = ['θ', 'ξ', 'ζ'] as const;

type Name = (typeof NAMES)[number];

type EvidenceCell = NonNullable<GridCell>;

/** One of the three functions under construction, as it stood after one extension. */
interface Attempt {
  path: Sequence;
  /** It took over this many places from the attempt above it. */
  inherited: number;
  /** The place that the extension was about, and what stands under it in the two lower rows. */
  evidence?: { x: number; cells: EvidenceCell[] };
  before?: Attempt;
}

/** The end of an attempt's path, with a column of evidence under each place that it chose. */
function attemptView(attempts: History<string, Attempt>, name: string, labels: string[]): Viewer {
  return (look) => {
    const attempt = attempts.get(name, look.step);
    const length = attempt?.path.length ?? 0;
    const first = Math.max(0, length - PLACES);
    const bits = upTo(length - first).map((column): GridCell => {
      const bit = String(attempt!.path.at(first + column));
      return first + column >= attempt!.inherited ? [bit, 'ink', 'tint'] : [bit, 'grey'];
    });
    const isFresh = attempts.changedAt(name, look.step) === look.step;
    const below = labels.map((label) => ({ label, cells: [] as GridCell[] }));
    for (let past = attempt; past?.evidence && past.evidence.x >= first; past = past.before)
      for (const [row, [text, ink, style]] of past.evidence.cells.entries())
        below[row].cells[past.evidence.x - first] = [text, ink, style, isFresh && past === attempt];
    return grid(look, {
      columns: upTo(PLACES).map((k) => first + k),
      rows: [{ label: name, marked: true, cells: bits }, ...below],
    });
  };
}

export function drawCharts(duel: Followed<typeof adversary>): void {
  const { run } = duel;
  const attempts = new History<string, Attempt>(run);
  const lanes = new Lanes(run, 'cases');
  for (const [k, name] of NAMES.entries())
    lanes.declare(name, { label: `case ${k + 1}, ${name}`, ink: 'accent' });

  /** The stage at which each attempt last grew. */
  const grown = { θ: -Infinity, ξ: -Infinity, ζ: -Infinity };
  function extend(name: Name, path: Sequence, x: number, ...cells: EvidenceCell[]): void {
    const before = attempts.get(name)!;
    attempts.set(name, { path, inherited: before.inherited, evidence: { x, cells }, before });
    for (const lower of NAMES.slice(NAMES.indexOf(name) + 1))
      attempts.set(lower, { path, inherited: path.length });
    lanes.tick(name);
    if (grown[name] < run.stage - 1 || run.stage < 4) run.flag();
    grown[name] = run.stage;
  }
  duel.on({
    start({ path }) {
      for (const name of NAMES) attempts.set(name, { path, inherited: name === 'θ' ? 0 : 1 });
    },
    contradict: ({ path, guess, x, bit }) =>
      extend('θ', path, x, [String(guess), guess], [String(bit), 'bad', 'solid']),
    follow: ({ path, guess, x, value }) =>
      extend('ξ', path, x, [String(guess), guess], [String(value ?? '?'), 'warn', 'frame']),
    climb: ({ path, taken, barred }) =>
      extend('ζ', path, path.length - 1, [String(taken), taken], [String(barred), 'grey']),
  });

  run.tape.label = 'latest attempt';
  run.show(
    {
      title: 'Three attempts on M',
      caption: 'Each attempt starts where the one above it has stopped.',
      view: above(
        ['Case 1: contradict the shared guess', attemptView(attempts, 'θ', ['guess c', 'c gives'])],
        ['Case 2: the shared guess gives no bit', attemptView(attempts, 'ξ', ['guess c', 'c gives'])],
        ['Case 3: take the larger guess', attemptView(attempts, 'ζ', ['taken', 'passed over'])],
      ),
    },
    {
      title: 'Which attempt grows',
      caption: 'The highest lane that never falls silent is the true case.',
      view: lanes.view(),
    },
    {
      title: 'M’s guess at each extension',
      caption: 'In case 3 the guesses run away.',
      view: timeline(duel.outputs(), { most: 2 }),
    },
  );
}
