import { choice, count, defineEntry, onText, shelf, target, text, textSource } from '../../../kit/entry';
import type { Values } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const SHELF = `ones = (1)*
identity = x
odd places:
    def main(x):
        while x % 2 == 0:
            pass
        return x`;

const parameters = {
  target: target('function'),
  text: text('function'),
  place: choice(
    'The target is',
    'The stand-ins reach only the shelf, so a function off it behaves as one that is not recursive would.',
    {
      'on the shelf': 'It joins the shelf, last.',
      'off the shelf': 'No small index names it.',
    },
  ),
  shelf: shelf('function', 'The programs that $B$ completes.'),
  filler: count('Filler', 'What the stand-in for $B$ puts where a program is silent.', 0, 1000),
  patience: count('Patience', 'The steps after which it takes a program for silent.', 1, 1_000_000),
};

const sourceOf = (values: Values<typeof parameters>) => textSource('function', values.text, values.target);

const shelvedTarget = (values: Values<typeof parameters>) =>
  values.place === 'on the shelf' ? sourceOf(values).target : undefined;

export default defineEntry({
  title: 'Oracles that learn every recursive function',
  kind: 'argument',
  sources: ['Gao 2012, Theorem 38'],
  order: 38,
  blurb: 'A weak oracle finds the function, and a double jump turns the find into a real index.',
  statement: tex`Let $B$ be [[low]] and [[PA-complete]], $A \ge_T B$ and $A'' \ge_T K''$. Then [[REC]] is [[confident|confidently partially learnable]] with [[oracle]] $A$.`,
  idea: tex`$B$ decides, for each program, a set that holds its graph, so we can seek the first that fits the data and never wait. What we find is a program for the oracle $B$, and translating it takes three jumps of $B$. That is two jumps of $A$, which is just what a recurring index can absorb.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`We spell out two things that the print leaves implicit for unbounded values. The sets $B_e$ must be single-valued, or the set of all pairs would fit any data. And some index must recur if the search for $e$ never settles: we output $0$ whenever $e$ rises, and pad the other outputs with $e$.`,
    },
    {
      kind: 'not run',
      text: tex`No program can be $A$ or $B$. The search and Lemma 37 really run, but on stand-ins: $B_e$ is $\varphi_e$ with a filler wherever it is slow, and $F(e)$ is sought only among the few programs of the set-up. A true $B_e$ may leave some gaps unfilled, since a low set cannot complete every function with unbounded values.`,
    },
  ],
  notable: 'e rises, or the converted index changes',
  cost: 'About quadratic: n outputs need a square of side √(2n), each cell of which compares the shelf on that many places.',
  relations: [
    {
      domain: 'functions',
      left: 'Part',
      is: 'included',
      right: 'ConfPart',
      condition: 'with an oracle A above a low PA-complete set, where A″ ≥ K″',
    },
  ],
  parameters,
  presets: [
    {
      name: 'found in a gap',
      about: tex`$\varphi_2$ is partial, but $B_2$ is the graph of the target. $F$ turns $2$ into the true index $3$.`,
      values: {
        target: 'x * (x % 2)',
        text: 'canonical',
        place: 'on the shelf',
        shelf: SHELF,
        filler: '0',
        patience: '2000',
      },
      stages: 300,
      pointAt: 60,
    },
    {
      name: 'another completion',
      about: 'A different $B$ fills the gaps differently. The search goes on to the target’s own set.',
      values: { filler: '7' },
      stages: 300,
      pointAt: 60,
    },
    {
      name: 'a set but no index',
      about: '$B_2$ fits, and no program in reach computes it. A padded $0$ recurs: wrong, but confident.',
      values: { place: 'off the shelf' },
      stages: 300,
      pointAt: 90,
    },
    {
      name: 'no set fits',
      about: 'The search for $e$ does not settle, and $0$ itself keeps coming.',
      values: { place: 'off the shelf', target: 'x * x + 2' },
      stages: 100,
      pointAt: 20,
    },
  ],
  shelf(values) {
    const known = shelvedTarget(values);
    return known ? [...values.shelf, known] : values.shelf;
  },
  predict: (values) =>
    shelvedTarget(values)
      ? 'With the true oracles one index recurs, and it is right. The stand-ins do the same if the target is quick enough.'
      : 'With the true oracles one index recurs on any data. The stand-ins can make it right only for a function on the shelf.',
  construct(run, values) {
    const moves = onText(run, sourceOf(values), learner, values.filler, values.patience);
    drawCharts(moves);
    giveVerdicts(moves, shelvedTarget(values) && values.shelf.length, values.patience);
    return moves;
  },
});
