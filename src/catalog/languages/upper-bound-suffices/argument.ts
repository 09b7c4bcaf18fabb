import { OPPONENT } from '../../../kit/mathematics';
import { grouped, hyp, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, Moment, RunOf } from '../../../kit/words';
import { commonestOutput } from '../lib/commonest-output';
import type { learner } from './learner';
import type { printedLearner } from './printed-learner';

type Seen = RunOf<typeof learner | typeof printedLearner>;

const RACE = thing.chart(0);

/** The rounds of all races, in order. */
const roundsOf = ({ steps }: Seen) =>
  steps('output').map((output, n) => ({ ...steps('choose')[n], ...output }));

/** The rounds under the bound that M has output most of late, and the last round of each index chosen in them. */
function mainRace(seen: Seen) {
  const d = commonestOutput(seen, OPPONENT)?.index;
  const rounds = roundsOf(seen).filter((round) => round.d === d);
  const lasts = [...new Map(rounds.map((round) => [round.k, round])).values()].sort((a, b) => a.k - b.k);
  const isLate = ({ stage }: Moment) => 2 * stage >= seen.end.stage;
  return { rounds, stopped: lasts.filter((last) => !isLate(last)), going: lasts.filter(isLate) };
}

export const argument: Argument<typeof learner | typeof printedLearner> = {
  setting: {
    confidence: {
      text: tex`A [[learner]] reads a [[text]] for a set $L$, and outputs a number after each datum. A number [[recurs]] if it is output infinitely often. A [[confident]] partial learner of a class has exactly one recurring output $e$ on every text whatever. If $L$ is in the class, $e$ must be an [[index]] of it: $W_e = L$.`,
    },
    aim: {
      text: tex`We are given something weaker. $M$ too has exactly one recurring output $d$ on every text. But on the class we only know that $d$ is a *bound*: $L$ is one of $W_0, \dots, W_d$. If $W_2 = L$, then $4$ will do, whatever $W_4$ is. From $M$ we build a confident partial learner $M'$, which the thesis calls $N$.`,
    },
    agreement: {
      text: tex`After $s$ data, the *agreement* of $W_k$ is the least number that is in just one of the data and the part of $W_k$ listed so far, or $s$ if that is smaller. Each bound $d$ has its own *race* between $W_0, \dots, W_d$, with one *round* each time that $M$ outputs $d$. An index sets a *record* if its agreement is larger than in all earlier rounds of this race.`,
    },
    attempt: {
      text: tex`The obvious plan is to output an index whenever it sets a record. That weeds out the wrong ones. But two indices up to $d$ may both be right, and then both would recur. So we output copies: [[pad|pad]]$(k, x)$ is an index of $W_k$, and a different one for each $k$ and each *tag* $x$. To stop an index from recurring, we keep changing its tag.`,
    },
    picture: {
      text: tex`${pointer('The bars', RACE)} show the race of the latest bound, with the best agreement of each index so far. Beside it stands $t$, which counts how often a smaller index has been chosen in this race. The tag is the [[pairing|pair]] $\langle d, t\rangle$. ${pointer('The lanes', thing.chart(1))} show the outputs of $M$ above those of $M'$.`,
      evidence: ({ steps }) => steps('output')[0] && {},
    },
  },
  claims: {
    'one-race': {
      text: tex`Let $d$ be the bound that recurs. Only an output from the race of $d$ can recur.`,
      why: [
        tex`The tag of an output holds the bound of its race, so no two races share an output. Any other bound is output finitely often. So its race has finitely many rounds, and each of its outputs comes finitely often.`,
      ],
      evidence(seen) {
        const { rounds } = mainRace(seen);
        const last = rounds.at(-1);
        if (!last) return undefined;
        const others = seen.steps('output').filter(({ d }) => d !== last.d);
        const races = new Set(others.map(({ d }) => d)).size;
        return {
          step: last.step,
          lights: [thing.chart(1, thing.part(0, thing.lane(last.d)))],
          text: `The race of $d = ${last.d}$ has had ${plural(rounds.length, 'round')}. ${races === 0 ? 'There has been no other.' : `${plural(races, 'other race has', 'other races have')} had ${grouped(others.length)} in all.`}`,
        };
      },
      holds({ steps }) {
        const races = new Map(steps('output').map(({ index, d }) => [index, d]));
        return steps('output')[0] && steps('output').every(({ index, d }) => races.get(index) === d);
      },
    },
    records: {
      text: tex`In that race, an index $k \le d$ sets infinitely many records if $W_k = L$, and finitely many if not.`,
      uses: ['agreement-in-the-limit'],
      why: [
        tex`The race has infinitely many rounds, and $k$ takes part in each. The text lists $L$. So if $W_k = L$, the agreement tends to infinity, and passes every earlier value in some later round.`,
        tex`If $W_k \ne L$, the agreement is bounded. Each record is a larger whole number than the last, so there are finitely many.`,
      ],
      evidence(seen) {
        const { stopped, going, rounds } = mainRace(seen);
        const [stalled] = stopped
          .filter(({ k, record }) => record !== undefined && k < (going.at(0)?.k ?? 0))
          .sort((a, b) => b.stage - a.stage);
        return (
          stalled && {
            step: rounds.at(-1)!.step,
            lights: [thing.chart(0, thing.bar(stalled.k))],
            text: `${hyp(stalled.k)} was last chosen at stage ${stalled.stage}, for a record of $${stalled.record}$.`,
          }
        );
      },
      holds(seen) {
        const best = new Map<string, number>();
        const records = roundsOf(seen).filter(({ record }) => record !== undefined);
        return (
          records[0] &&
          records.every(
            ({ d, k, record }) => record! > (best.get(`${d} ${k}`) ?? 0) && best.set(`${d} ${k}`, record!),
          )
        );
      },
    },
    least: {
      text: tex`Let $e$ be the least index of $L$ up to $d$, or $d + 1$ if there is none. Then $e$ is chosen infinitely often, and every smaller index finitely often.`,
      uses: ['records'],
      why: [
        tex`The finitely many indices below $e$ are all wrong. So from some round on, none of them sets a record, and none is chosen.`,
        tex`If $e \le d$, it sets infinitely many records after that, and each time it is the least index to do so. If $e = d + 1$, nobody sets a record after that, and $d + 1$ is chosen in every round.`,
      ],
      evidence(seen) {
        const { going, rounds } = mainRace(seen);
        const [least] = going;
        if (!least) return undefined;
        const times = rounds.filter(({ k }) => k === least.k).length;
        return {
          step: least.step,
          lights: [least.k > least.d ? RACE : thing.chart(0, thing.bar(least.k))],
          text: `${least.k > least.d ? `$d + 1 = ${least.k}$` : hyp(least.k)} has been chosen ${plural(times, 'time')}. No smaller index has been chosen in the second half of the run.`,
        };
      },
    },
    renamed: {
      text: tex`Exactly one output of $M'$ recurs, and it is a copy of $e$.`,
      uses: ['one-race', 'least'],
      why: [
        tex`The indices below $e$ are chosen finitely often, say $t$ times in all. So their copies do not recur. And from some round on, each choice of $e$ gives the same output $\mathrm{pad}(e, \langle d, t\rangle)$, which recurs.`,
        tex`For an index above $e$, the count of smaller choices includes all choices of $e$, and these never stop. So its tag keeps changing, and never returns to an old value. Each of its copies is output finitely often, even if it is an index of $L$.`,
      ],
      evidence(seen) {
        const { going, rounds } = mainRace(seen);
        const [least] = going;
        if (!least) return undefined;
        const times = rounds.filter(({ index }) => index === least.index).length;
        return {
          step: least.step,
          lights: [thing.chart(1, thing.part(1, thing.lane(least.index)))],
          text: `With $t = ${least.t}$, ${hyp(least.index)} has been output ${plural(times, 'time')}.`,
        };
      },
      holds(seen) {
        const rounds = roundsOf(seen);
        return (
          rounds[0] &&
          rounds.every(
            ({ d, k, t }, n) =>
              t === rounds.slice(0, n).filter((round) => round.d === d && round.k < k).length,
          )
        );
      },
    },
    converse: {
      text: tex`Conversely, a confident partial learner of the class is itself such an $M$.`,
      why: [
        tex`It has exactly one recurring output $d$ on every text. On a text for a member $L$ of the class, $W_d = L$. So $L$ is one of $W_0, \dots, W_d$.`,
      ],
    },
  },
  conclusion: {
    text: tex`On every text, exactly one output of $M'$ recurs. If the text is for a member $L$ of the class, some index up to $d$ is right, so $W_e = L$, and the recurring copy of $e$ is right too. So a class is confidently partially learnable exactly if it has such an $M$.`,
  },
};
