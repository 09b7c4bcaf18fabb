import { defineEntry, follow, type Parameter } from '../../../kit/entry';
import { InputError } from '../../../kit/parsing';
import { tex } from '../../../kit/words';
import { decimal, NUMERAL, parseDegree, type Degree } from '../lib/degrees';
import { PAPER, rebuilt } from '../lib/notes';
import { clause, theory } from '../lib/parameters';
import { MOST_CLAUSES } from '../lib/parse-theory';
import { targetOf } from '../lib/target';
import { argument } from './argument';
import { drawCharts } from './charts';
import { construction } from './construction';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const LEVEL = new RegExp(`${NUMERAL.source}|[^\\s,;{}]+`, 'g');

const levels: Parameter<Degree[] | 'own'> = {
  label: 'Levels I',
  help: 'The degrees at which the theory is cut and put together again: a list such as `0.3; 0.6; 1`, or `own` for those that it uses.',
  editor: 'line',
  options: [{ name: 'own' }, { name: '0.25; 0.5; 0.75; 1' }],
  parse(source) {
    if (/^\s*own\s*$/i.test(source)) return 'own';
    const degrees = new Set([...source.matchAll(LEVEL)].map((match) => parseDegree(match[0], match.index)));
    if (degrees.size > MOST_CLAUSES)
      throw new InputError(`There may be ${MOST_CLAUSES} levels.`, 0, source.length);
    return [...degrees];
  },
};

export default defineEntry({
  title: 'A weighted theory is a stack of cuts',
  kind: 'construction',
  sources: [`${PAPER}, Lemmas 2 and 7`],
  order: 2,
  blurb: 'A conclusion is as certain as the weakest premise of its best derivation.',
  statement: tex`A [[possibilistic|possibilistic theory]] $t$ entails $(\varphi, \alpha)$ iff its [[degree-cut|cut]] at $\alpha$ entails $\varphi$. Its cuts at its own degrees determine it up to equivalence.`,
  idea: 'Sort the clauses into layers by degree. To reason at some degree, ignore the layers below it. So a weighted theory is a stack of classical ones.',
  proof,
  argument,
  notes: [
    rebuilt('the statement of Lemmas 2 and 7', true),
    {
      kind: 'ours',
      text: 'Our copy has no proof of Lemma 2. The argument by worlds is ours, and so is the choice of Horn clauses as formulas.',
    },
    {
      kind: 'misprint',
      text: tex`The proof of Lemma 7 writes $=$ between the cut of the union at $\beta$ and $k_\beta$. That cut also holds the higher layers, so we read $\equiv$, which is all that the proof uses.`,
    },
  ],
  notable: 'the cut is lowered, or a lemma is concluded',
  cost: 'One stage for each degree and each level, with forward chaining in each.',
  parameters: {
    theory: theory('', 'Theory t'),
    query: clause('Query', 'A clause and a degree, as in `rain -> late : 0.5`. Without a degree, it is 1.'),
    levels,
  },
  presets: [
    {
      name: 'two routes',
      about: tex`The direct rule gives *late* only to degree $0.3$. The longer route has no link weaker than $0.6$.`,
      values: { theory: 'wet roads', query: 'rain -> late : 0.5', levels: 'own' },
      stages: 700,
      pointAt: 5,
    },
    {
      name: 'a contradiction',
      about: tex`From $0.4$ down the cuts are inconsistent, so even *sings* gets $0.4$, above its own rule’s $0.2$.`,
      values: { theory: 'a penguin', query: 'sings : 0.5' },
      stages: 700,
      pointAt: 4,
    },
    {
      name: 'a level left out',
      about: tex`Without a cut at $0.6$, the clause of that degree sinks to the next level that is there.`,
      values: { levels: '0.3; 0.5; 0.8; 0.9' },
      stages: 700,
      pointAt: 10,
    },
  ],

  predict(values) {
    const { pairs, val } = targetOf(values.theory);
    const given = values.levels;
    const lost =
      given !== 'own' && pairs.find((pair) => val(pair) === pair.degree && !given.includes(pair.degree));
    return `The cut and the worlds give the same answer. ${
      lost
        ? `$I$ lacks $${decimal(lost.degree)}$, so Lemma 7 promises nothing.`
        : 'The union of the labelled cuts is equivalent to $t$.'
    }`;
  },

  construct(run, values) {
    const target = targetOf(values.theory, values.query);
    const own = target.layers.map(({ degree }) => degree);
    const query = target.signature.read(values.query);
    const moves = follow(run, construction, target, query, values.levels === 'own' ? own : values.levels);
    drawCharts(moves, target, query);
    giveVerdicts(moves, target);
    return moves;
  },
});
