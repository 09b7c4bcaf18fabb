// Random weighted theories, whose meaning is worked out by visiting every world.
import { upTo } from '../../../src/core/numbers';
import {
  breaks,
  clauseText,
  learntIn,
  MANNERS,
  necessity,
  penalties,
  theoryText,
} from '../../support/theories';
import { between, pick } from '../inputs';

const ATOMS = 6;
/** Each run ends well before this. */
const stages = 20_000;

function someClause(random, digits, width) {
  const body = upTo(random.below(width + 1)).reduce((set) => set | (1 << random.below(ATOMS)), 0);
  const head = random.chance(0.08) ? -1 : random.below(ATOMS);
  return { body, head, degree: between(random, 1, 10 ** digits) * 10 ** (3 - digits) };
}

/**
 * Clauses on six atoms. With `sparse` the text has up to 40 more, each between two atoms of its own. Those make the
 * theory too large to be checked world by world, and change nothing that follows about the six.
 */
function someTheory(
  random,
  { digits = between(random, 1, 3), width = 4, sparse = true, degree = 1000 } = {},
) {
  const clauses = upTo(between(random, 1, 12)).map(() => someClause(random, digits, width));
  const extra = sparse && random.chance(0.4) ? between(random, 4, sparse === true ? 40 : sparse) : 0;
  const lines = upTo(extra).map((i) => `p${i} -> q${i} : ${degree / 1000}`);
  return { clauses, extra, theory: [theoryText(clauses), ...lines].join('\n') };
}

const valuation = (clauses, clause) => necessity(clauses, clause, ATOMS);
const equivalent = (a, b) => String(penalties(a, ATOMS)) === String(penalties(b, ATOMS));
const certain = (clauses) => clauses.map((clause) => ({ ...clause, degree: 1000 }));
const sizeOf = (body) => body.toString(2).replaceAll('0', '').length;
const verdict = (isTrue) => (isTrue ? 'holds' : 'refuted');
const numbersIn = ({ text }) =>
  text
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .match(/\d+(\.\d+)?/g)
    .map(Number);

/** All that the theory says through bodies of at most that width, with each valuation rounded down by `round`. */
const restricted = (clauses, width, round) =>
  upTo(2 ** ATOMS)
    .filter((body) => sizeOf(body) <= width)
    .flatMap((body) => upTo(ATOMS + 1).map((i) => ({ body, head: i - 1 })))
    .map((clause) => ({ ...clause, degree: round(valuation(clauses, clause)) }));

const onGrid = (digits) => (degree) => degree - (degree % 10 ** (3 - digits));

const family = (entry, make) => ({
  entry,
  name: 'random theories',
  make(random) {
    const { truths, ...values } = make(random);
    return { values, stages, truths };
  },
});

const teaching = (random) => ({ teacher: pick(random, MANNERS), seed: String(random.below(99)) });

const byMembership = (entry) =>
  family(entry, (random) => {
    const [digits, width] = [between(random, 1, entry === 'climb-the-levels' ? 3 : 1), between(random, 1, 2)];
    const { clauses, theory } = someTheory(random, { digits: between(random, 1, 2), width: 3, sparse: 6 });
    const learnt = restricted(clauses, width, onGrid(digits));
    return {
      theory,
      digits: String(digits),
      width: String(width),
      truths: { equivalence: verdict(equivalent(clauses, learnt)) },
    };
  });

export default [
  family('cuts-decide-entailment', (random) => {
    const { clauses, theory } = someTheory(random, { digits: 1 });
    const query = someClause(random, 1, 3);
    const value = valuation(clauses, query);
    const levels = [...upTo(9).flatMap((i) => (random.chance(0.85) ? [100 * (i + 1)] : [])), 1000];
    const union = restricted(clauses, ATOMS, (degree) => levels.findLast((level) => level <= degree) ?? 0);
    const answered = (finding) =>
      numbersIn(finding)[0] === value / 1000 && finding.text.includes('not entail') === query.degree > value;
    return {
      theory,
      query: theoryText([query]),
      levels: levels.map((level) => level / 1000).join('; '),
      truths: { query: answered, 'by worlds': 'holds', equivalence: verdict(equivalent(clauses, union)) },
    };
  }),
  family('find-valuation', (random) => {
    const { clauses, theory } = someTheory(random);
    const [clause, digits] = [someClause(random, 1, 3), between(random, 1, 3)];
    const found = (finding) =>
      finding.status === 'exact' &&
      numbersIn(finding)[0] === onGrid(digits)(valuation(clauses, clause)) / 1000;
    return {
      theory,
      clause: clauseText(clause),
      digits: String(digits),
      truths: { valuation: found, queries: 'holds' },
    };
  }),
  ...['horn-from-entailment', 'precision-escalation'].map((entry) =>
    family(entry, (random) => ({
      theory: someTheory(random).theory,
      ...teaching(random),
      truths: { equivalence: 'holds', queries: 'holds' },
    })),
  ),
  byMembership('climb-the-levels'),
  byMembership('one-learner-per-grid-level'),
  family('possibilistic-to-classical', (random) => {
    const { clauses, theory } = someTheory(random, { sparse: 5 });
    const opponent = pick(random, ['the pool', 'the climb', 'the collector', 'the optimist']);
    const plain = certain(clauses);
    const learns = opponent !== 'the climb' || equivalent(plain, restricted(plain, 2, onGrid(1)));
    return { theory, opponent, ...teaching(random), truths: { equivalence: verdict(learns) } };
  }),
  family('unsafe-separation', (random) => {
    const { clauses, theory, extra } = someTheory(random, { digits: 1, sparse: 12 });
    const flood = 100 * between(random, 1, 4);
    const water = Math.max(flood, Math.min(...penalties(clauses, ATOMS)));
    const dry = clauses.filter(({ degree }) => degree > water);
    const recovered = equivalent(certain(clauses), certain(dry)) && (extra === 0 || water < 1000);
    return { theory, flood: String(flood / 1000), truths: { equivalence: verdict(recovered) } };
  }),
  family('horn-and-pac', (random) => {
    const width = between(random, 0, 2);
    // The tautologies put all six atoms in the signature.
    const all = upTo(ATOMS).map((head) => ({ body: 1 << head, head, degree: 1000 }));
    const { clauses } = someTheory(random, { sparse: false });
    const examples = restricted(clauses, width, (degree) => degree).filter(({ body, head }) =>
      breaks(body, { body, head }),
    );
    const counted = (finding, session) => {
      const learnt = learntIn(session);
      const missed = examples.reduce((sum, each) => sum + Math.abs(each.degree - valuation(learnt, each)), 0);
      const long = clauses.some((each) => sizeOf(each.body) > width && valuation(learnt, each) < each.degree);
      const explained = session.run
        .findings(session.look())
        .some(({ title }) => title === 'beyond the examples');
      return (
        String(numbersIn(finding).slice(0, 2)) === `${missed},${1000 * examples.length}` &&
        finding.text.includes('not equivalent') !== equivalent(clauses, learnt) &&
        explained === long
      );
    };
    const epsilon = pick(random, ['0.2', '0.05', '0.01']);
    return {
      theory: theoryText([...clauses, ...all]),
      width: String(width),
      epsilon,
      seed: String(random.below(99)),
      truths: { error: counted },
    };
  }),
  {
    entry: 'membership-alone-fails',
    name: 'learners that stop late, or never',
    make(random) {
      const [degree, stop] = [between(random, 1, 999), between(random, 0, 120)];
      const output = pick(random, [degree, degree + 1]);
      const opponent = `def learner(answers):\n    k = len(answers)\n    if k == ${stop}:\n        return True, ${output}, 3\n    return False, ${degree} * 10 ** k + 1, k + 3`;
      const beaten = ({ status, text }) =>
        status === 'refuted' && text.includes('twin') === (output === degree);
      return {
        values: { opponent, degree: String(degree / 1000) },
        stages: 80,
        truths: { case: stop < 79 ? beaten : ({ status }) => status === 'provisional' },
      };
    },
  },
];
