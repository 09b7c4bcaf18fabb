// The claims that Theorems 29 and 31 share.
import { plural, tex, thing, type ClaimOn, type Exhibit, type RunOf } from '../../../../kit/words';
import type { trapAdversary } from './adversary';

type Moves = typeof trapAdversary;
type Seen = RunOf<Moves>;

export const STAGES_OF_K = tex`$K$ is [[K|the halting problem]]: the set of programs $e$ that halt on the input $e$. $K_d$ holds those that do so by stage $d$, which we can check. So $e \in K - K_d$ says that $e$ halts, but only after stage $d$.`;

export const whileDuelling = ({ steps }: Seen): Exhibit | undefined => steps('start')[0] && {};

/** `large` and `small` are what the two kinds of set are called, and `reads` says how M comes by e and d. */
export const explains = (large: string, small: string, reads: string) => ({
  text: tex`$M$ learns the class [[Ex|explanatorily]].`,
  why: [
    tex`${reads} It always uses the same index for the same set, so we need only show that it settles on the right set.`,
    tex`Let the target be ${small} for $e$ and $d$, so that $e \in K - K_d$. In time $M$ has the right $e$ and $d$, and the length $|\sigma|$ of the data passes the stage at which $e$ halts. From then on $e \in K_{|\sigma|} - K_d$, and $M$ names the target.`,
    tex`Let the target be ${large} for $e$. If $e$ never halts, $M$ names it as soon as it has $e$. If $e$ halts, the $d$ of the data grows past the stage at which it does. From then on $e \in K_d$, and again $M$ names the target.`,
  ],
});

export const trapClaims = (large: string, small: string): Record<string, ClaimOn<Moves>> => ({
  'never-halts': {
    text: tex`If the search never finds an overhang, $M'$ does not learn ${large} for $e$.`,
    why: [
      tex`The strings $\sigma_d$ make up a text for that set, which is in the class whatever $e$ does. An index of it would overhang, on whichever $\sigma_d$ it was said. The search gives every conjecture more and more steps, and would find that. So $M'$ never names the set on this text.`,
    ],
    evidence({ steps }) {
      const last = steps('feed').at(-1);
      if (!last || steps('halt')[0]) return undefined;
      return {
        step: last.step,
        lights: [thing.chart(0)],
        text: `$M'$ has made ${plural(last.d + 1, 'conjecture')}, and none has been seen to overhang.`,
      };
    },
  },
  'halts-late': {
    text: tex`If the search finds an overhang on $\sigma_d$, then $e \in K - K_d$. So ${small} for $e$ and $d$ is in the class.`,
    uses: ['fixed-point'],
    why: [
      tex`Given a number $e$, we can write a program that does the search for that $e$, waits for more than $d$ stages, and halts. The recursion theorem gives an $e$ that is itself such a program: it works out that program, and then runs it.`,
      tex`So $e$ halts on $e$ once the search succeeds, and $e \in K$. It has sat through the wait by then, so $e \notin K_d$.`,
    ],
    evidence({ steps }) {
      const [halt] = steps('halt');
      return (
        halt && {
          lights: [thing.curve('halts'), thing.curve('bound')],
          step: Math.max(halt.step, steps('explain').at(-1)?.step ?? 0),
          text: `The overhang was found for $d = ${halt.d}$, and program $e = ${halt.e}$ halts at stage $${halt.halts}$ of $K$.`,
        }
      );
    },
    holds: ({ steps }) => steps('halt')[0] && steps('halt')[0].halts > steps('halt')[0].d,
  },
});
