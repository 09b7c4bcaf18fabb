import { defineEntry, follow, learnerParameter, program, shelf, stepsPerStage } from '../../../kit/entry';
import { STEPS } from '../../../kit/mathematics';
import { named } from '../../../kit/parsing';
import { tex } from '../../../kit/words';
import { GAP_LEARNERS } from '../lib/gap-learners';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

/** Gives the ready-made learners their co-r.e. indices, through `smn`. */
const COMPLEMENTS = `outside:
    def main(code, y):
        # All but 2e of the even numbers, and 2x + 1 for each bit x of holes.
        e, holes = unpair(code)
        if y % 2 == 0 and y != 2 * e or y % 2 == 1 and holes // 2 ** (y // 2) % 2 == 1:
            return 0`;

export default defineEntry({
  title: 'Naming a set by its complement',
  kind: 'argument',
  sources: ['Gao 2012, Theorem 21'],
  order: 21,
  blurb: 'A confident learner that lists the holes would make cofiniteness easier to decide than it is.',
  statement: tex`The sets $\{e\} \oplus W_e$ with $W_e$ [[cofinite]] are [[Ex|explanatorily learnable]] with r.e. indices, but not [[confident|confidently partially learnable]] with co-r.e. indices.`,
  idea: tex`The data give away a program that lists the members, but a co-r.e. index must list the holes. A confident learner commits to such a list for every $e$, cofinite or not. Checking that list against $W_e$ would decide cofiniteness with too weak an oracle.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`The printed proof of Theorem 21 calls $W_d$ finite, but it holds every even number except $2e$. Its odd half $B$ is meant.`,
    },
    {
      kind: 'not run',
      text: tex`Theorem 21 ends in a comparison of degrees, which does not hand us the $e$ on which a learner fails. The run applies the test to one $e$ of your choice, with stage approximations for $K'$. The thesis gets $d$ from a locking sequence; we take the index that recurs on one text.`,
    },
  ],
  notable: 'an answer of the oracle is retracted',
  cost: 'Stage s evaluates the recurring index at about 2√s places. If M codes ever more gaps in one number, that arithmetic makes the run up to cubic.',
  relations: [
    {
      domain: 'languages',
      left: 'Ex',
      is: 'separated',
      right: 'ConfPart',
      witness: 'the sets {e} ⊕ Wₑ with Wₑ cofinite',
      condition: 'with co-r.e. indices on the right',
    },
  ],
  parameters: {
    opponent: learnerParameter(
      'Learner M',
      'M',
      'It sees $2e$ and then $2x + 1$ for $x$ in $W_e$. Its index must list the numbers outside its guess.',
      GAP_LEARNERS,
    ),
    set: program('Set Wₑ', 'set', 'It is index $e = 0$.'),
    shelf: { ...shelf('set'), help: 'Programs for $M$ to build on, with the indices 1, 2, 3, ….' },
    steps: stepsPerStage,
  },
  presets: [
    {
      name: 'a hole too far',
      about: tex`This learner is confident, and misses the hole at 11. The rows leave a gap, so the test is wrong about a cofinite set.`,
      values: { opponent: 'holes below 8', set: 'N - {2, 5, 11}', shelf: COMPLEMENTS, steps: String(STEPS) },
      stages: 100,
      pointAt: 30,
    },
    {
      name: 'the rows tile',
      about: tex`The number 6 is only late. When it comes, the oracle’s $d$ is retracted, and the new one lists just the true holes.`,
      values: { set: 'N - {2, 5}, 6 at 30', steps: '1' },
      stages: 100,
      pointAt: 60,
    },
    {
      name: 'a coinfinite set',
      about:
        'The evens are outside the class. Confidence still gives a recurring index, and no finite list of holes can fit.',
      values: { set: 'evens' },
      stages: 100,
      pointAt: 30,
    },
    {
      name: 'not confident',
      about:
        'This learner finds every hole in the end, but has no recurring index on the evens. So the test never gets its index.',
      values: { opponent: 'every gap', set: 'evens' },
      stages: 60,
      pointAt: 24,
    },
  ],
  shelf: (values) => [named(values.set, 'Wₑ'), ...values.shelf],
  predict: () =>
    tex`On some $e$, which need not be this one, $M$ has no single recurring index, or $W_e$ is cofinite and that index is wrong.`,
  construct(run, values) {
    const moves = follow(run, construction, values.opponent, values.steps);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
