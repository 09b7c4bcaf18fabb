// Weighted Horn theories for tests, and their meaning by brute force. A set of atoms is a plain number here.
import fc from 'fast-check';
import { upTo } from '../../src/core/numbers';
import { parseTheory } from '../../src/catalog/possibilistic/lib/parse-theory';
import { targetOf } from '../../src/catalog/possibilistic/lib/target';
import { recordsOf } from './runs';

const NAMES = 'abcdef';
export const MANNERS = ['first failing', 'random', 'awkward'];

/** A clause is { body, head, degree }, with the head −1 for ⊥ and the degree in thousandths. */
export const clauseText = ({ body, head }) =>
  `${[...NAMES].filter((_, i) => body & (1 << i)).join(' & ')} -> ${NAMES[head] ?? 'false'}`;

export const theoryText = (clauses) =>
  clauses.map((clause) => `${clauseText(clause)} : ${clause.degree / 1000}`).join('\n');

export const targetFrom = (source) => targetOf(parseTheory(source));

export const clauses = ({ atoms = 5, digits = 3, width = atoms } = {}) =>
  fc
    .tuple(
      fc.array(fc.nat(atoms - 1), { maxLength: width }),
      fc.integer({ min: -1, max: atoms - 1 }),
      fc.integer({ min: 1, max: 10 ** digits }),
    )
    .map(([body, head, n]) => ({
      body: body.reduce((set, i) => set | (1 << i), 0),
      head,
      degree: n * 10 ** (3 - digits),
    }));

export const theories = (options) => fc.array(clauses(options), { minLength: 1, maxLength: 7 });

export const breaks = (world, { body, head }) =>
  (world & body) === body && (head < 0 || !(world & (1 << head)));

/** For each world, the highest degree that it breaks. */
export const penalties = (theory, atoms = 5) =>
  upTo(2 ** atoms).map((world) =>
    Math.max(0, ...theory.filter((clause) => breaks(world, clause)).map(({ degree }) => degree)),
  );

/** The necessity of a clause: the least penalty of a world that breaks it. */
export const necessity = (theory, clause, atoms = 5) =>
  Math.min(1000, ...penalties(theory, atoms).filter((_, world) => breaks(world, clause)));

function clauseFrom(text, degree) {
  const [head, body = ''] = text.split(' → ').reverse();
  return {
    body: body.split(' ∧ ').reduce((set, name) => (name ? set | (1 << NAMES.indexOf(name)) : set), 0),
    head: NAMES.indexOf(head),
    degree,
  };
}

/** The theory that a run exports. */
export const learntIn = (session) =>
  recordsOf(session, 'theory').map(({ clause, degree }) => clauseFrom(clause, Math.round(degree * 1000)));

/** A learner's own result, in the same form. */
export const plainly = (signature, pairs) =>
  pairs.map((pair) => clauseFrom(signature.text(pair), pair.degree / 1e12));

export const certainly = (theory) => theory.map((clause) => ({ ...clause, degree: 1000 }));

/** One theory for each set of worlds that is closed under intersection. These are all Horn theories, up to equivalence. */
export function allHornTheories(atoms) {
  const worlds = upTo(2 ** atoms);
  const candidates = worlds.flatMap((body) =>
    upTo(atoms + 1).map((i) => ({ body, head: i - 1, degree: 1000 })),
  );
  const broken = candidates.map((clause) =>
    worlds.reduce((set, world) => (breaks(world, clause) ? set | (1 << world) : set), 0),
  );
  const found = [];
  for (let models = 0; models < 2 ** worlds.length; models++) {
    const members = worlds.filter((world) => models & (1 << world));
    if (!members.every((a) => members.every((b) => models & (1 << (a & b))))) continue;
    let excluded = 0;
    found.push(
      candidates.filter((_, i) => {
        const isNeeded = !(broken[i] & models) && (broken[i] & ~excluded) !== 0;
        if (isNeeded) excluded |= broken[i];
        return isNeeded;
      }),
    );
  }
  return found;
}

/** Runs a construction to its end. Returns its result, and the name and fields of each step. */
export function drained(construction) {
  const steps = [];
  for (;;) {
    const { done, value } = construction.next();
    if (done) return { result: value, steps };
    if (value?.isStep) steps.push({ name: value.name, ...value.fields });
  }
}

/** The numbers of membership and equivalence queries in a run's transcript. A turn "3 MQ" stands for three. */
export function queriesIn(session) {
  const asked = { MQ: 0, EQ: 0 };
  for (const { speaker } of recordsOf(session, 'queries')) {
    const [kind, count = 1] = speaker.split(' ').reverse();
    asked[kind] += Number(count);
  }
  return { membership: asked.MQ, equivalence: asked.EQ };
}
