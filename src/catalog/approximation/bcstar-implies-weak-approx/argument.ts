import { PAUSE } from '../../../kit/mathematics';
import { grouped, pointer, tex, thing, type Argument, type Moment, type RunOf } from '../../../kit/words';
import { exactSet } from '../lib/errors';
import { GUESSES, guessesOf, nearPoint, numbers, recordsOf, untilPoint, WEAKLY } from '../lib/passages';
import type { learner } from './learner';

type Seen = RunOf<typeof learner>;

const targetOf = ({ source }: Seen) => source && exactSet(source);

/** The steps of one line that have come since the other was last taken, if they make up the second half of the run. */
function lasting<At extends Moment>({ end }: Seen, own: readonly At[], other: readonly Moment[]): At[] {
  const since = own.filter(({ step }) => step > (other.at(-1)?.step ?? -1));
  return since.length > 1 && 2 * since[0].stage <= end.stage ? since : [];
}

export const argument: Argument<typeof learner> = {
  setting: {
    guesses: GUESSES,
    weakly: WEAKLY,
    aim: {
      text: tex`Let $O$ be a [[BC-star|BC*]] learner of a class: on every text for a member $L$, almost all its guesses have finitely many errors. We build a learner $M$ that weakly approximates each such $L$. (The paper calls it $N$.) $O$ itself may not do. The constant guess $\mathbb N$ is $\mathrm{BC}^*$ on $\mathbb N - \{3, 6\}$, and is wrong at $3$ for ever.`,
    },
    plan: {
      text: tex`Write $\sigma$ for the data so far, $|\sigma|$ for their number with pauses and repeats, and $D$ for the set of numbers among them. The guess $D$ suits a finite target. An infinite one needs the *tail* too: all numbers above those in $D$. A guess with finitely many errors is finite just if the target is, so $O$ can help. Each guess of $M$ holds a search that consults $O$, and adds the tail if it succeeds. Then we say that its *gate* opens.`,
    },
    picture: {
      text: tex`The tables show the errors of ${pointer('the given learner', thing.chart(0, thing.part(0)))} and of ${pointer('the new one', thing.chart(0, thing.part(1)))}, with a row for each guess. There ✕ is a member that the guess omits, and + is a non-member that it contains. The shaded columns are the [[record|records]]: the data that exceed all before them. The lanes show which gates ${pointer('have opened', thing.lane('open'))}, and which are ${pointer('shut so far', thing.lane('shut'))}.`,
    },
  },
  claims: {
    computable: {
      text: tex`Say that $\tau$ *passes* if $O$’s guesses on $\tau$, and on $\tau$ with up to $|\sigma|$ pauses added, each have $|\sigma|$ members or more. $M$ is computable, and its gate opens just if some $\tau$ of length $2|D|$ with just the numbers of $D$ passes.`,
      why: [
        tex`There are finitely many such $\tau$, and each gives finitely many guesses of $O$. (If $\tau$ is empty, they begin after one pause.) The search lists all these sets [[dovetail|side by side]]. If a set has $|\sigma|$ members, that shows after finitely many steps. So if some $\tau$ passes, the search finds one. If none does, it runs for ever, and the guess lists just $D$.`,
        tex`$M$ does not wait for the search. It only writes the program that holds it, and the [[smn|s-m-n theorem]] computes an index of that program from $\sigma$.`,
      ],
      evidence(seen) {
        const open = nearPoint(seen, seen.steps('open'));
        return (
          open && {
            step: open.step,
            lights: [thing.event('open', open.stage)],
            text: tex`Here $|\sigma| = ${open.n}$ and $|D| = ${open.tau.length / 2}$. A string of length $${open.tau.length}$ passes, and the gate opens.`,
          }
        );
      },
      holds(seen) {
        const data = guessesOf(seen).map(({ datum }) => datum);
        return (
          seen.steps('open')[0] &&
          seen.steps('open').every(({ tau, n }) => {
            const [content, own] = [data.slice(0, n), tau].map(
              (all) => new Set(all.filter((x) => x !== PAUSE)),
            );
            return (
              tau.length === 2 * content.size &&
              own.size === content.size &&
              [...own].every((x) => content.has(x))
            );
          })
        );
      },
    },
    finite: {
      text: tex`If $L$ is finite, almost all gates stay shut, and almost all guesses are exactly $L$.`,
      uses: ['computable'],
      why: [
        tex`From some stage on $D = L$. Then every search tries the same finitely many strings $\tau$. This is why their length depends on $D$, and not on $\sigma$.`,
        tex`Each $\tau$, followed by pauses for ever, is a text for $L$. So after some number $s_\tau$ of pauses, $O$’s guess has finitely many errors. Then it is a finite set, say with $k_\tau$ members.`,
        tex`Once $|\sigma|$ is above all the finitely many $s_\tau$ and $k_\tau$, no $\tau$ passes: its guess after $s_\tau$ pauses is among those tested, and is too small. So the guess of $M$ is $D$, which is $L$.`,
      ],
      evidence(seen) {
        const shut = lasting(seen, seen.steps('search'), seen.steps('open'));
        if (shut.length === 0 || !targetOf(seen)?.isFinite || !shut.every(({ waited }) => waited))
          return undefined;
        return {
          step: seen.end.step,
          lights: [thing.lane('shut')],
          text: tex`No gate has been seen to open from stage ${shut[0].stage} on, where $|\sigma| = ${shut[0].n}$. Each search was watched for ${grouped(shut[0].steps)} steps.`,
        };
      },
      see: {
        entry: 'bcstar-implies-weak-approx',
        preset: 'why the pauses',
        label: 'A learner for which the pauses are needed',
      },
    },
    infinite: {
      text: tex`If $L$ is infinite, almost all gates open.`,
      uses: ['computable', 'locking-on-a-property'],
      why: [
        tex`On every text for $L$, almost all guesses of $O$ have finitely many errors, and so are infinite. By the lemma there is a string $\gamma$ of members and pauses after which all its guesses are infinite, whatever members and pauses follow.`,
        tex`From some stage on, $D$ holds all numbers of $\gamma$, and $|D| \ge |\gamma|$. Let $\tau$ be $\gamma$, then the members of $D$, and then pauses up to the length $2|D|$. There is room, since $|\gamma| + |D| \le 2|D|$.`,
        tex`This $\tau$ has just the numbers of $D$, so the search tries it. It extends $\gamma$ by members and pauses, and still does with more pauses added. So all the guesses tested are infinite, and $\tau$ passes.`,
      ],
      evidence(seen) {
        const open = lasting(seen, seen.steps('open'), seen.steps('search'));
        if (open.length === 0 || targetOf(seen)?.isFinite !== false) return undefined;
        return {
          step: seen.end.step,
          lights: [thing.lane('open')],
          text: `All ${grouped(open.length)} gates from stage ${open[0].stage} on have opened.`,
        };
      },
    },
    weak: {
      text: tex`In both cases every column clears, and there is a witness set.`,
      uses: ['finite', 'infinite', 'data-and-tail'],
      why: [
        tex`If $L$ is finite, almost all guesses are right everywhere. So all of $\mathbb N$ is a witness set.`,
        tex`If $L$ is infinite, almost all guesses are the data with their tail. By the lemma such guesses clear every column, and are right on the infinitely many records. The finitely many earlier guesses do not matter.`,
      ],
      evidence(seen) {
        const open = untilPoint(seen, lasting(seen, seen.steps('open'), seen.steps('search')));
        const records = untilPoint(seen, recordsOf(seen)).map(({ datum }) => datum);
        if (open.length === 0 || records.length < 2 || targetOf(seen)?.isFinite !== false) return undefined;
        return {
          lights: records.slice(-40).map((x) => thing.part(1, thing.column(x))),
          text: `The records so far are ${numbers(records)}. From stage ${open[0].stage} on, every guess of $M$ contains them all.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`$M$ weakly approximates every set that $O$ learns with finitely many anomalies. It takes nothing from $O$’s guesses but their size, so $O$’s wrong columns do not carry over.`,
  },
};
