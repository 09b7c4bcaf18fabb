// Why the search for floors defeats a confident learner, in Theorems 12 and 16.
import type { step } from '../../../../kit/mathematics';
import { hyp, plural, subscript, tex, thing } from '../../../../kit/words';
import type { ClaimOn, Moment, RunOf, Thing } from '../../../../kit/words';
import { isListed } from '../evidence';
import type { FloorStep } from './construction';

type Moves = () => Generator<ReturnType<typeof step<'build' | 'strike' | 'dip', FloorStep>>>;
type Seen = RunOf<Moves>;

/** Both entries draw the sets of so many levels. */
const DRAWN = 6;

export const levelRow = (n: number): Thing => thing.row(`L${subscript(n)}`);

const changesOf = ({ steps }: Seen) =>
  (['build', 'strike', 'dip'] as const)
    .flatMap((kind) => steps(kind).map((change) => ({ ...change, kind })))
    .sort((a, b) => a.step - b.step);

/** The levels at the end, each with its last change, the stage at which it got its set, and its dips since. */
function levelsOf(seen: Seen) {
  const levels: (FloorStep & Moment & { born: number; dips: number })[] = [];
  for (const change of changesOf(seen))
    levels.splice(change.n, Infinity, {
      ...change,
      born: change.kind === 'dip' ? levels[change.n].born : change.stage,
      dips: change.kind === 'dip' ? levels[change.n].dips + 1 : 0,
    });
  return levels;
}

/** A level that has had its set for half the run, and is still dipping. */
const restlessLevel = (seen: Seen) =>
  levelsOf(seen).find(
    ({ born, dips, stage }) => dips > 2 && 2 * born < seen.end.stage && 4 * stage > 3 * seen.end.stage,
  );

/** `inClass` says why a set L_n that never changes again is in the class. */
export const floorClaims = (inClass: string, uses: string[] = []): Record<string, ClaimOn<Moves>> => ({
  nested: {
    text: tex`At every stage $L_0 \supseteq L_1 \supseteq \dots$, each string $\sigma_n$ is a proper prefix of the next, and all data in $\sigma_n$ belong to $L_n$.`,
    why: [
      tex`A new level takes the set of the level below, and removes only numbers beyond the data so far. Its string is the one below and one more member of its own set. When it loses its witness later, its string starts again in the same way.`,
      tex`Otherwise $\sigma_n$ grows only by data from $L_n$, or from the smaller sets above it. And whenever a level changes, all levels above it are dropped.`,
    ],
    evidence({ steps }) {
      const built = steps('build').find(({ n }) => n === 2);
      return (
        built && {
          step: built.step,
          lights: [levelRow(1), levelRow(2)],
          text: tex`The largest datum in $\sigma_1$ is $${built.largest}$, and level $2$ takes the witness $${built.witness}$.`,
        }
      );
    },
    holds(seen) {
      const levels = levelsOf(seen);
      return (
        levels[0] &&
        levels.every(({ length }, n) => n === 0 || length > levels[n - 1].length) &&
        seen.steps('build').every(({ witness, largest }) => witness > largest)
      );
    },
  },
  differs: {
    text: tex`Say that a level *settles* if from some stage on it stands and never changes. If all levels below $n$ settle, then level $n$ gets a final set $L_n$, and $L_n \ne W_n$.`,
    why: [
      tex`Once the lower levels have settled, no test of theirs interrupts a stage. So level $n$ is built, with a witness $w_n$, and is never dropped. Each later stage runs program $n$ on $w_n$ for longer.`,
      tex`If $w_n \in W_n$, some stage sees that, and $L_n$ loses $w_n$. If not, $L_n$ keeps it. Nothing else changes $L_n$. So $w_n$ ends up in just one of the two sets.`,
    ],
    evidence(seen) {
      const lost = [...seen.steps('strike'), ...seen.steps('build')].find(
        ({ n, struck }) => struck && n < DRAWN,
      );
      return (
        lost && {
          step: lost.step,
          lights: [`${levelRow(lost.n)} ${thing.column(lost.witness)}`],
          text: `$W_{${lost.n}}$ has listed the witness $${lost.witness}$, and $L_{${lost.n}}$ leaves it out.`,
        }
      );
    },
    holds(seen) {
      const lost = levelsOf(seen).filter(({ struck }) => struck);
      return lost[0] && lost.every(({ n, witness }) => isListed(seen, n, witness));
    },
  },
  'never-settles': {
    text: tex`If some level never settles, then $M$ fails to learn a set of the class.`,
    uses: ['nested', 'differs', ...uses],
    why: [
      tex`Let $n$ be the lowest such level. It gets a final set $L_n \ne W_n$. ${inClass} From then on the level can change only in one way: $\sigma_n$ grows to a string on which $M$ says $n$, and then by the least member of $L_n$ that it lacks.`,
      tex`That happens infinitely often. So $\sigma_n$ grows into a sequence that shows all of $L_n$ and no other number: a text for $L_n$. On it the index $n$ recurs, and $n$ is no index of $L_n$.`,
    ],
    evidence(seen) {
      const level = restlessLevel(seen);
      return (
        level && {
          step: level.step,
          lights: [thing.index(level.n)],
          text: tex`Data from $L_{${level.n}}$ have led $M$ back to ${hyp(level.n)} ${plural(level.dips, 'time')}, and $\sigma_{${level.n}}$ has grown to length $${level.length}$.`,
        }
      );
    },
  },
  'all-settle': {
    text: tex`If every level settles, there is a text on which no index recurs.`,
    uses: ['nested'],
    why: [
      tex`Take the final $\sigma_n$ and $L_n$. Every string $\tau$ over $L_n$ is tested at some stage after the levels up to $n$ have settled. An output of at most $n$ on $\sigma_n\tau$ would then change one of those levels. So $M(\sigma_n\tau) > n$ for all these $\tau$.`,
      tex`The final strings extend each other, and make one infinite sequence. It is a text for the set of its data. All its data after $\sigma_n$ lie in $L_n$, since the later sets are subsets of $L_n$. So after $\sigma_n$ the learner never says $n$ again, and this holds for every $n$.`,
    ],
    evidence(seen) {
      const level = levelsOf(seen).findLast(({ stage }) => 2 * stage < seen.end.stage);
      if (!level || level.n === 0 || restlessLevel(seen)) return undefined;
      return {
        step: seen.end.step,
        lights: [thing.curve('floor')],
        text: tex`Levels $0$ to $${level.n}$ have not changed since stage ${level.stage}. No test since then has brought $M$ down to $${level.n}$ after $\sigma_{${level.n}}$, which has length $${level.length}$.`,
      };
    },
  },
});
