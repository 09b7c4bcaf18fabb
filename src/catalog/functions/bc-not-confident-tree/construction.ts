import { Conjectures } from '../../../core/channels/conjectures';
import { Curves } from '../../../core/channels/curves';
import { Tree } from '../../../core/channels/tree';
import { Progress } from '../../../core/judge/progress';
import { Examiner } from '../../../core/learning/learner';
import type { Learner } from '../../../core/learning/learner';
import type { Work } from '../../../core/machine/computation';
import type { Sequence } from '../../../core/machine/sequence';
import { grouped } from '../../../core/notation';
import { upTo } from '../../../core/numbers';
import type { Run } from '../../../core/run/run';
import { History } from '../../../core/trace/history';
import { hyp } from '../../../core/trace/rich-text';
import { caseOf, oldEnough } from './case';
import type { Guessed } from './case';
import { codeOf } from './learner';
import { predictions } from './predictions';
import { proof } from './proof';
import { Frontier } from './pruning';

const DEEPEST = 2000;

interface Branch extends Guessed {
  node: number;
  input: Sequence;
  parent?: Branch;
}

const ancestor = (leaf: Branch, depth: number): Branch =>
  leaf.bits.length > depth ? ancestor(leaf.parent!, depth) : leaf;

export function* construct(
  run: Run,
  values: { opponent: Learner; budget: string; cap: number },
): Work<string> {
  const { machine } = run;
  const forbidden = run.ownIndex('the cut strings', {
    reading: 'set',
    about: 'Lists each string that this construction cuts, by its place in the list ε, 0, 1, 00, 01, ….',
  });
  const e = forbidden.index;
  const opponent = new Examiner(values.opponent, machine);
  const [tree, widths, guesses, paths] = [
    new Tree(run),
    new Curves(run),
    new Conjectures(run),
    new History<0, Sequence>(run),
  ];
  const [progress, frontiers] = [new Progress(run), new History<0, Frontier<Guessed>>(run)];
  run.watch(caseOf(progress, frontiers, values.cap));
  run.tape.label = 'first twin';
  run.show(
    {
      title: 'The tree, coloured by the learner’s guess',
      caption:
        'A leaf with guess d may keep d + 1 forks. The two paths through the deepest fork are highlighted.',
      view: tree.view({
        key: [
          { label: 'twin paths', tone: 'warn', glyph: 'line' },
          { label: 'fork in question', tone: 'ink', glyph: 'ring' },
          { label: 'cut in this stage', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'Live leaves against time',
      caption: 'Whenever a small guess returns on a path, the tree around it is cut back.',
      view: widths.view({ y: { label: 'leaves' } }),
    },
    {
      title: 'The BC learner on the first twin',
      caption:
        'Each row is a conjecture, run briefly against the cuts listed so far. Past the last fork it can predict every bit.',
      view: predictions(e, paths),
    },
  );
  widths.declare(0, { label: '', ink: 'accent', stroke: 'step' });
  widths.add(0, 1);
  let leaves: Branch[] = [
    { bits: '', node: 0, value: 0, guess: 0, input: machine.empty.concat([...upTo(e).map(() => 0), 1]) },
  ];
  run.tape.show(leaves[0].input);
  yield run.at(proof.start, e);
  yield run.endStage();

  const ranks = new Map<number, number>();
  for (let depth = 1, before = ''; depth <= DEEPEST; depth++, yield run.endStage()) {
    if (2 * leaves.length > values.cap)
      return `The tree has outgrown its cap: the next stage needs ${grouped(2 * leaves.length)} leaves, and ${grouped(values.cap)} are allowed. A guess $d$ permits $2^{d+1}$ paths. Raise the cap, or budget by rank.`;
    const children: Branch[] = [];
    for (const parent of leaves)
      for (const bit of [0, 1]) {
        const input = parent.input.append(bit);
        const guess = yield* opponent.ask(input);
        if (!ranks.has(guess)) ranks.set(guess, ranks.size);
        const value = values.budget === 'index' ? guess : ranks.get(guess)!;
        const bits = parent.bits + bit;
        if (run.featured.size < 8) run.featured.add(guess);
        children.push({
          bits,
          input,
          guess,
          value,
          parent,
          node: tree.add(parent.node, String(bit), { ink: guess }),
        });
      }
    for (const { node, guess } of leaves.slice(depth === 1 ? 1 : 0)) tree.restyle(node, { ink: guess });
    for (const { node, guess } of children) tree.restyle(node, { ink: guess, label: hyp(guess) });
    const frontier = new Frontier(children);
    const order = frontier.order();
    tree.highlight({});
    yield run.at(proof.grow, depth, children.length, order[0].guess);

    const gone = new Set<Branch>();
    for (const leaf of order) {
      const pruned = gone.has(leaf) ? undefined : frontier.prune(leaf);
      yield 20;
      if (!pruned) continue;
      for (const cut of pruned.cut) if (gone.add(cut)) tree.cut(cut.node);
      tree.highlight({ rings: [ancestor(leaf, pruned.depth).node] });
      if (forbidden.size === 0 && gone.size === pruned.cut.length) run.flag();
      yield run.at(proof.prune, leaf.bits, leaf.value, pruned.depth, pruned.cut.length);
    }

    for (const { bits } of gone) forbidden.write(codeOf(bits));
    ({ leaves } = frontier);
    const {
      pair: [first, second],
      depth: fork,
    } = frontier.twins()!;
    tree.highlight({ paths: [first.node, second.node], rings: [ancestor(first, fork).node] });
    widths.add(0, leaves.length);
    guesses.add(first.guess);
    paths.set(0, first.input);
    run.tape.show(first.input);
    frontiers.set(0, frontier);
    progress.reach(frontier.twins(oldEnough(depth))!.depth);
    if (before !== (before = `${leaves.length} ${progress.standing().course === 'stuck'}`)) run.flag();
    yield run.at(proof.list, gone.size, leaves.length, fork);
  }
  return `The tree is followed to depth ${grouped(DEEPEST)}.`;
}
