import type { Curves } from '../../kit/charts';
import { channelOf, unless, varied, type Exercise, type Session } from '../../kit/exercises';
import { upTo } from '../../kit/mathematics';
import { plural, tex } from '../../kit/words';
import { decimal, MOST_DIGITS, ONE, parseDegree, type Degree } from './lib/degrees';
import { atomsIn, type WrittenClause } from './lib/parse-theory';

/** Where the bisection of `find-valuation` has ended. */
function bisected(session: Session): Degree {
  const ends = [...channelOf<Curves>(session, 'bracket').records(session.look())];
  return Math.round(ends.findLast(({ curve }) => curve === 'low')!.y * ONE);
}

export default [
  {
    id: 'where-bisection-ends',
    title: 'Where does the bisection end?',
    hint: 'There are two derivations. Work out the strength of each, and then which queries on the grid get a yes.',
    answer: { placeholder: '0.1' },
    ...varied(
      [90, 45, 68, 80],
      (random) => [0, 1, 2, 3].map(() => 11 + random.below(88)),
      (hundredths) => {
        const [ab, bd, ac, bcd] = hundredths.map((degree) => degree / 100);
        const [direct, through] = [Math.min(ab, bd), Math.min(ab, ac, bcd)];
        const tenths = Math.floor(Math.round(100 * Math.max(direct, through)) / 10);
        return {
          task: tex`The theory is $(a \to b, ${ab})$, $(b \to d, ${bd})$, $(a \to c, ${ac})$, $(b \land c \to d, ${bcd})$. Which degree does the bisection return for $a \to d$, with one digit?`,
          start: {
            entry: 'find-valuation',
            values: {
              theory: `a -> b : ${ab}\nb -> d : ${bd}\na -> c : ${ac}\nb & c -> d : ${bcd}`,
              digits: '1',
            },
            at: { stage: 0 },
          },
          model: {
            answer: String(tenths / 10),
            why: tex`A derivation is as strong as its weakest clause, and the best one counts: $\max(${direct}, ${through})$. The query at $${(tenths + 1) / 10}$ gets a no, and the one at $${tenths / 10}$ a yes.`,
          },
          async check(trial, answer) {
            const guess = parseDegree(answer);
            const { session, at } = await trial();
            const found = bisected(session);
            return guess === found
              ? undefined
              : {
                  text: `The bisection ends at a ${found > guess ? 'larger' : 'smaller'} degree.`,
                  spot: at(session.run.stage - 1),
                };
          },
        };
      },
    ),
  },
  {
    id: 'a-degree-from-nowhere',
    title: 'A degree from nowhere',
    task: tex`Write a theory that never mentions the atom $z$, and yet gives the fact $z$ the [[valuation]] $0.4$. It must give the fact $a$ the degree $0.9$.`,
    hint: 'Which classical theories entail a formula that they do not mention?',
    start: {
      entry: 'find-valuation',
      values: { theory: 'a : 0.9\na -> b : 0.4', clause: 'z', digits: '1' },
      at: { stage: 3 },
    },
    answer: { key: 'theory' },
    model: {
      answer: 'a : 0.9\na -> false : 0.4',
      why: tex`The cut at $0.4$ is inconsistent, so it entails everything. The cuts above it are not, so $a$ keeps its own degree.`,
    },
    async check(trial) {
      for (const [clause, wanted] of [
        ['z', '0.4'],
        ['a', '0.9'],
      ]) {
        const { session, at } = await trial({ values: { clause, digits: String(MOST_DIGITS) } });
        const [found, spot] = [decimal(bisected(session)), at(session.run.stage - 1)];
        if ((session.values.theory as WrittenClause[]).flatMap(atomsIn).includes('z'))
          return { text: 'This theory mentions $z$.', spot };
        if (found !== wanted) return { text: `The valuation of $${clause}$ is $${found}$.`, spot };
      }
      return undefined;
    },
  },
  {
    id: 'three-cuts-suffice',
    title: 'Rebuild a theory from three cuts',
    task: tex`The theory is $(a \to b, 0.9)$, $(b \to c, 0.7)$, $(a \to c, 0.6)$, $(c \to d, 0.4)$, $(b \to d, 0.2)$. It has five degrees. Choose just three levels whose [[degree-cut|cuts]] give it back.`,
    hint: 'A level is needed only if its cut says more than the cut above it.',
    start: {
      entry: 'cuts-decide-entailment',
      values: {
        theory: 'a -> b : 0.9\nb -> c : 0.7\na -> c : 0.6\nc -> d : 0.4\nb -> d : 0.2',
        query: 'a -> b : 0.9',
        levels: '0.2; 0.6; 0.9',
      },
      at: { stage: 10 },
    },
    answer: { key: 'levels' },
    model: {
      answer: '0.4; 0.7; 0.9',
      why: tex`The clauses at $0.6$ and $0.2$ follow from stronger ones, so their cuts add nothing. Lemma 7 asks for every degree, but only those at which the cut changes in meaning matter.`,
    },
    async check(trial) {
      const tried = await trial();
      const levels = tried.session.values.levels as Degree[] | 'own';
      return levels === 'own' || levels.length > 3
        ? { text: 'That is more than three levels.', spot: tried.at(tried.session.run.stage - 1) }
        : unless(tried, 'equivalence', 'These cuts lose something.');
    },
  },
  {
    id: 'shrink-a-body-twice',
    title: 'Make a body shrink twice',
    task: 'This teacher returns the first clause of the theory that the hypothesis lacks. Write a theory on which the learner lists just one body, and then shrinks it at least twice.',
    hint: 'A listed body shrinks when a later counterexample shares a part of it that already implies something. The order of the clauses matters.',
    start: {
      entry: 'horn-from-entailment',
      preset: 'two clauses',
      values: { theory: 'a -> d\nb & c -> d' },
      at: { stage: 2 },
    },
    answer: { key: 'theory' },
    model: {
      answer: 'a & b & c -> d\na & b -> d\na -> d',
      why: 'Each counterexample is a weakened form of the last clause, and each drops one needless atom. A body can shrink only once for each of its atoms, which bounds the number of queries.',
    },
    async check(trial) {
      const { session, at } = await trial();
      const { run, entry } = session;
      const endingIn = (line: string) =>
        upTo(run.stage).filter((stage) => run.lineOf(run.stepAt({ stage })) === entry.proof[line]);
      const [appends, shrinks] = [endingIn('append'), endingIn('meet')];
      if (appends.length > 1) return { text: 'The learner lists a second body.', spot: at(appends[1]) };
      return shrinks.length >= 2
        ? undefined
        : { text: `A body shrinks ${plural(shrinks.length, 'time')}.`, spot: at(run.stage - 1) };
    },
  },
] satisfies Exercise[];
