import {
  defineEntry,
  follow,
  forLearner,
  learnerParameter,
  onText,
  text,
  textSource,
} from '../../../kit/entry';
import type { Term } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { half, smallShelf } from '../lib/learner-half';
import { SHELF_OF_THREE, TABLES } from '../lib/opponents';
import { adversary } from './adversary';
import { argument } from './argument';
import { drawDuel, drawLearners } from './charts';
import { onAnyText, onBuiltText } from './learners';
import { programOf } from './program';
import { proof } from './proof';
import { builtOrWritten, isBuilt } from './target';
import { casesOf, judgeDuel, judgeOnAnyText, judgeOnBuiltText } from './verdicts';

const OPPONENTS = [
  {
    name: 'misreads a 3',
    about: 'Makes a table of the data, but overlooks a 3 at the end.',
    source: 'def learner(data):\n    return table(data[:-1] if data[-1] == 3 else data)',
  },
  {
    name: 'misreads twice',
    about: 'Overlooks the first two 3s that follow its own index, and is consistent after that.',
    source:
      'def learner(data):\n    slips = data[-1] == 3 and data[1:].count(3) <= 2\n    return table(data[:-1] if slips else data)',
  },
  {
    name: 'never wrong',
    about: 'Copies three values and then follows program 2, which on the usual shelf is nowhere defined.',
    source: 'def learner(data):\n    return splice(data[:3], 2)',
  },
  TABLES,
];

export default defineEntry({
  title: 'A trunk and its branches',
  kind: 'duel',
  sources: ['Gao 2012, Theorem 54, proof 2', 'Gao 2012, Theorem 55'],
  order: 54,
  blurb: 'Catch the learner wrong again and again; if you cannot, its guesses must have holes.',
  statement: tex`There are two [[Ex|explanatorily learnable]] classes whose union is [[confident|confidently partially learnable]], but not [[essentially-consistent|essentially class consistently learnable]]. So the latter criterion is not closed under union.`,
  idea: tex`A guess can be inconsistent by a wrong value, which can be searched for, or by a missing one, which cannot. The trunk collects wrong values for as long as there are any. If they run out, every collision on the last branch must be a missing value.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The thesis infers a confident learner from the two explanatory ones. We run one that switches between them. For Theorem 55 it takes the classes of proof 1, and cites Theorem 48; we take those of proof 2, which do not need it.`,
    },
    {
      kind: 'ours',
      text: tex`We ask for a *proper* extension, and the search looks first at the strings that the branch tries, beside a list of all. A branch that the trunk has left is in neither class, so it is not continued.`,
    },
    {
      kind: 'misprint',
      text: tex`Proof 1, which we do not run, asks for a wrong value or a new largest guess at *every* new place. Its last step needs a wrong value at *some* new place to be enough, and we read it so.`,
    },
  ],
  notable: 'the trunk grows, or begins to look stuck',
  cost: 'Each stage adds a few strings to the search, and checks each on all its places. The learners simulate it once more. Guesses with holes keep their checks open, which makes a stuck run cubic at worst.',
  relations: [
    {
      domain: 'functions',
      left: 'ConfPart',
      is: 'separated',
      right: 'EssConsPart',
      witness: 'the trunks and branches built against every learner',
    },
  ],
  parameters: {
    half: half(),
    opponent: learnerParameter(
      'Learner N',
      'N',
      'The trunk and its branches begin with its index.',
      OPPONENTS,
    ),
    target: forLearner(builtOrWritten()),
    text: forLearner(text('function')),
    shelf: smallShelf(),
  },
  presets: [
    {
      name: 'the trunk grows',
      about: tex`$N$ can always be caught out with a $3$. Each branch is left behind, and $g(e)$ keeps coming back.`,
      values: {
        half: 'adversary',
        opponent: 'misreads a 3',
        target: 'trunk',
        text: 'canonical',
        shelf: SHELF_OF_THREE,
      },
      stages: 60,
      pointAt: 22,
    },
    {
      name: 'stuck, with escapes',
      about: tex`After two slips $N$ is always consistent. The third branch is the function, and no guess recurs on it.`,
      values: { opponent: 'misreads twice' },
      stages: 60,
      pointAt: 34,
    },
    {
      name: 'stuck, with collisions',
      about: tex`$N$ avoids wrong values by giving none. Its one guess recurs, and has a hole at each collision.`,
      values: { opponent: 'never wrong' },
      stages: 60,
      pointAt: 16,
    },
    {
      name: 'learning the trunk',
      about: tex`The learners find $N$ in the first value and simulate the duel. The trunk keeps growing, so $g(e)$ recurs.`,
      values: { half: 'learner' },
      stages: 300,
      pointAt: 200,
    },
    {
      name: 'learning a branch',
      about: tex`The simulated trunk stops at $\sigma_2$. From then on the learners of $C_2$ and of the union name its branch.`,
      values: { half: 'learner', opponent: 'misreads twice', target: 'branch 2' },
      stages: 80,
      pointAt: 50,
    },
    {
      name: 'any first value',
      about:
        'Every number names a learner, here the constant 1. One index recurs, though the target is in neither class.',
      values: { half: 'learner', text: '1, 4, (2)*' },
      stages: 60,
      pointAt: 30,
    },
  ],
  shelf: (values) => values.shelf,
  predict(values) {
    if (values.half === 'adversary')
      return tex`On the trunk or on its last branch, a total $N$ is inconsistent infinitely often or has no recurring index.`;
    if (values.text.kind === 'typed' || !isBuilt(values.target))
      return tex`On any text the learner of the union has just one recurring index. It is right if the target is in $C_1$ or $C_2$.`;
    return values.target === 'trunk'
      ? tex`If the trunk is infinite, it is in $C_1$, and the learners of $C_1$ and of the union succeed.`
      : tex`If $N$ is total and the trunk stops at $\sigma_{${values.target}}$, the branch is in $C_2$, and the learners of $C_2$ and of the union succeed.`;
  },
  construct(run, values) {
    const e = run.machine.claim(programOf(values.opponent));
    if (values.half === 'adversary') {
      const duel = follow(run, adversary, e);
      drawDuel(duel, duel.progress(casesOf(duel)));
      judgeDuel(duel);
      return duel;
    }
    if (isBuilt(values.target) && values.text.kind === 'generated') {
      const reading = follow(run, onBuiltText, e, values.target);
      drawLearners(reading);
      judgeOnBuiltText(reading, values.target);
      return reading;
    }
    const reading = onText(run, textSource('function', values.text, values.target as Term), onAnyText);
    drawLearners(reading);
    judgeOnAnyText(reading);
    return reading;
  },
});
