import { upTo, type Term } from '../../../kit/mathematics';
import { plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decidesCofiniteness } from '../lib/cofiniteness-claims';
import type { holeAtCollision } from '../lib/collisions/adversary';
import {
  ABOVE_THE_RECORD,
  duelPicture,
  nothingRecurs,
  searchEnds,
  sharedGuessMisses,
  THE_RECORD,
} from '../lib/collisions/claims';
import { CLASS_CONSISTENT_MEANS, noClassConsistent, oneHoleMembers } from '../lib/collisions/classes';
import { knownSet } from '../lib/membership';
import { copiesAndFollows, FITS, strings } from '../lib/reading-claims';
import { COLUMNS, type learner, type markedHoles } from './construction';

type Source = typeof learner | typeof holeAtCollision | typeof markedHoles;
type Seen = RunOf<Source, { set: Term }>;

const markersAtPoint = ({ steps, point }: Seen) =>
  steps('markers').findLast(({ step }) => step <= point.step);

/** The row of marker i after that stage: a move at stage t takes it to row t + 1. */
const rowOf = ({ steps }: Seen, i: number, stage: number) =>
  steps('markers').findLastIndex(({ movers }, t) => t <= stage && movers.includes(i)) + 1;

export const argument: Argument<Source, Seen['values']> = {
  setting: {
    class: {
      text: tex`Call $\varphi_{f(0)}$ the *description* of $f$, and a place where it does not halt a *hole*. The class holds each [[recursive]] $f$ whose description has finitely many holes, and gives the value of $f$ everywhere else. Say program $5$ has holes at $1$ and $2$, and otherwise gives $5$. Then $5, 8, 9, 5, 5, \dots$ is a member, and $5, 8, 9, 0, 0, \dots$ is not.`,
    },
    strings: strings(),
    aim: {
      text: tex`${FITS} ${CLASS_CONSISTENT_MEANS} It is [[confident]] if exactly one guess recurs on *every* sequence. We show that a partial learner of the class can be neither. The two proofs are separate. We add that the class is easy in another sense, [[BC]].`,
    },
    duel: duelPicture(
      THE_RECORD,
      `${pointer('The top row', thing.row('program'))} is the description that the adversary writes.`,
    ),
    columns: {
      text: tex`Against confidence we build a description $\theta_d$ for each [[re|r.e. set]] $W_d$. Its input $\langle i, j\rangle + 1$ is the *cell* in row $j$ of column $i$, and is *blank* until it gets a bit. ${pointer('The picture', thing.chart(0))} lists the inputs in order. Each column has a ${pointer('marker', thing.chart(2))}, which starts in row $0$ and holds one cell back. A *gap* is a number outside $W_d$. A number *looks like* one until it is listed.`,
      evidence: (seen) => markersAtPoint(seen) && {},
    },
  },
  claims: {
    ends: searchEnds,
    'runs-away': nothingRecurs(ABOVE_THE_RECORD),
    misses: sharedGuessMisses,
    members: oneHoleMembers(0),
    inconsistent: noClassConsistent(tex`So the class has no class consistent partial learner.`, [
      'ends',
      'runs-away',
      'misses',
      'members',
    ]),
    rests: {
      text: tex`Marker $i$ comes to rest just if $W_d$ has at least $i$ gaps.`,
      why: [
        tex`Suppose that there are at least $i$ gaps, and let the first $i$ be at most $r$. They are never listed, so in row $r$ or higher the marker stays. A move at stage $t$ takes it to row $t + 1$. So from stage $r$ on it moves at most once.`,
        tex`Suppose that there are fewer, and let the marker be in any row. In time all members of $W_d$ up to that row are listed. Then only true gaps look like gaps. They are too few, and the marker moves on.`,
      ],
      evidence(seen) {
        const now = markersAtPoint(seen);
        if (!now) return undefined;
        const moving = now.movers.at(0);
        const i = (moving ?? now.active) - 1;
        return {
          lights: [thing.chart(1), ...upTo(i + 2).map((each) => thing.chart(2, thing.curve(each)))],
          text: `Marker $${i}$ is in row $${rowOf(seen, i, now.stage)}$, and has not had to move at this stage.${moving === undefined ? '' : ` Marker $${moving}$ has too few gaps up to its row, and has just moved.`}`,
        };
      },
      holds(seen) {
        const set = knownSet(seen.values.set);
        const last = seen.steps('markers').at(-1);
        if (!set || !last) return undefined;
        return upTo(last.active).every((i) => {
          const row = rowOf(seen, i, last.stage >> 1);
          return upTo(row + 1).filter((x) => !set.has(x)).length < i || rowOf(seen, i, last.stage) === row;
        });
      },
    },
    cofinite: {
      text: tex`$\theta_d$ has an index $e_d$, computed from $d$, with $\theta_d(0) = e_d$. If $W_d$ is [[cofinite]], $\theta_d$ has finitely many holes.`,
      uses: ['own-indices', 'rests'],
      why: [
        tex`By the lemma, the construction for $d$ may be told an index $e_d$ of the function that it writes. It writes that number at $0$, which is no cell.`,
        tex`Every other input is a cell, and gets a bit in the end unless a marker stays on it for ever. If there are $k$ gaps, only the markers $0, \dots, k$ come to rest. So there are at most $k + 1$ holes.`,
      ],
      evidence(seen) {
        const set = markersAtPoint(seen) && knownSet(seen.values.set);
        if (!set?.isCofinite) return undefined;
        const gaps = set.exceptions.length;
        return {
          lights: [
            thing.chart(1),
            ...upTo(Math.min(gaps + 1, COLUMNS)).map((i) => thing.chart(2, thing.curve(i))),
          ],
          text: `$W_d$ has ${plural(gaps, 'gap')}, so at most ${plural(gaps + 1, 'cell')} can stay blank.`,
        };
      },
    },
    coinfinite: {
      text: tex`If $W_d$ is coinfinite, then no recursive function extends $\theta_d$.`,
      uses: ['rests'],
      why: [
        tex`Let $\varphi_i$ be total. Marker $i$ comes to rest on some input $x$. That cell was blank when the marker came, since a marker moves above all rows that have been filled. And the filling with zeros skips a marker’s own cell.`,
        tex`So the cell stays blank until $\varphi_i(x)$ is seen to halt, and then gets a different value. Hence $\varphi_i$ does not extend $\theta_d$.`,
      ],
    },
    ...decidesCofiniteness(
      tex`have the value $e_d$ at $0$`,
      tex`Its description is $\theta_d$, which it extends, so it is in the class.`,
      ['cofinite', 'coinfinite'],
    ),
    bc: copiesAndFollows(),
  },
  conclusion: {
    text: tex`One hole, put at a collision, rules out a class consistent partial learner. Holes whose end is too hard to tell rule out a confident one. Yet the class is BC-learnable, since a BC learner may wait for the data to cover the holes.`,
  },
};
