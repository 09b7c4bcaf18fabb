import { upTo, type Term } from '../../../kit/mathematics';
import { assess } from '../../../kit/verdicts';
import { hyp, numeral, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import { decidesCofiniteness } from '../lib/cofiniteness-claims';
import { otherBit } from '../lib/marker-columns';
import { knownSet } from '../lib/membership';
import type { construction, MarkerSettings } from './construction';
import type { learner } from './learner';

type Source = typeof construction | typeof learner;
type Seen = RunOf<Source, MarkerSettings & { set: Term }>;

/** Each marker at a step: its row, and the stage from which it has stood there. Empty in the learner's half. */
function markersAt({ steps, values }: Seen, step: number) {
  const moves = steps('move').filter((move) => move.step <= step);
  return upTo(moves.length > 0 ? values.columns : 0).map((i) => {
    const last = moves.findLast(({ moverBits }) => moverBits & (1 << i));
    return { i, row: last ? last.t + 1 : 0, since: last?.stage ?? 0 };
  });
}

const onMarkers = (seen: Seen) => (markersAt(seen, seen.point.step).length > 0 ? {} : undefined);

export const argument: Argument<Source, Seen['values']> = {
  setting: {
    class: {
      text: tex`The class holds each recursive $f$ with values $0$ and $1$ that *names a near miss*: $f$ opens with $e + 1$ zeros and a $1$, for an $e$ such that $\varphi_e(x) = f(x)$ at all but finitely many $x$. Then $W_e$, the set on which $\varphi_e$ halts, is [[cofinite]]. If $\varphi_e$ is always $0$, then $0^{e+1} 1 0^\infty$ is a member, and $0^{e+1} 1^\infty$ is not.`,
    },
    learners: {
      text: tex`A learner reads $f(0), f(1), \dots$ and guesses an index, the number of a program, after each value. It learns $f$ [[partial|partially]] if just one index [[recurs]], that is, comes infinitely often, and that is a program for $f$. It is a [[BC]] learner of $f$ if all but finitely many guesses are programs for $f$. It is [[confident]] if just one index recurs on *every* sequence of values, computable or not.`,
    },
    plan: {
      text: tex`Call a number outside $W_d$ a *gap*. For each $d$ we build a partial function $\theta_d$, with an index $g(d)$ computed from $d$. It will have a recursive extension just if $W_d$ has finitely many gaps. A confident learner of the class would tell these two cases apart too easily.`,
    },
    cells: {
      text: tex`Lay the inputs of $\theta_d$ out in ${pointer('a grid', thing.chart(0))}: the cell in column $i$ and row $j$ is the input $\langle i, j\rangle + d + 1$. A cell is *blank* until the construction writes a bit there, which then stays. ${pointer('Column $i$', thing.chart(0, thing.column(2)))} has one task, to make $\theta_d$ differ from $\varphi_i$.`,
      evidence: onMarkers,
    },
    markers: {
      text: tex`Each column has a ${pointer('marker', thing.every('marker'))}, which keeps one cell blank until $\varphi_i$ has answered there. Marker $i$ may stay in row $r$ only while at least $i$ of the numbers $0, \dots, r$ look like gaps, that is, are not in the part $W_{d,t}$ listed so far. Those rows are labelled “gap”.`,
      evidence: onMarkers,
    },
  },
  claims: {
    bc: {
      text: tex`The class is [[BC]]-learnable.`,
      why: [
        tex`Once the opening has shown $e$, output a program that copies the data and runs $\varphi_e$ at all later places. For a member $f$ there is a last place at which $\varphi_e$ is undefined or wrong. When the data have passed it, each of these programs computes $f$.`,
      ],
      evidence({ source, steps, look, point }) {
        if (!source?.target) return undefined;
        const early = steps('learn').filter(({ step }) => step <= point.step);
        const first = early.find(({ guess }) => assess(look(point.step), source, guess).is === 'right');
        return (
          first && {
            lights: [thing.row('target'), thing.index(first.guess), thing.row(first.guess)],
            text: `The first guess that is seen to agree with the target is ${hyp(first.guess)}, after ${plural(first.n + 1, 'value')}.`,
          }
        );
      },
    },
    rests: {
      text: tex`Marker $i$ comes to rest just if $W_d$ has at least $i$ gaps.`,
      why: [
        tex`Suppose that there are at least $i$ gaps, and let the first $i$ be at most $r$. A gap is never listed, so in row $r$ or higher the marker has no reason to move. A move at stage $t + 1$ takes it to row $t + 1$. So from stage $r$ on it moves at most once.`,
        tex`Suppose that there are fewer, and let the marker be in any row $r$. Sooner or later all members of $W_d$ up to $r$ are listed. Then only true gaps are left, which are too few, and the marker moves on.`,
      ],
      evidence(seen) {
        const markers = markersAt(seen, seen.point.step);
        const climber = markers.find(({ since }) => since === seen.point.stage);
        const resting = markers[(climber?.i ?? markers.length) - 1];
        if (!resting) return undefined;
        return {
          lights: [resting, climber].flatMap((marker) =>
            marker ? [thing.marker(marker.i), thing.curve(marker.i)] : [],
          ),
          text: `Marker $${resting.i}$ has stood in row $${resting.row}$ since stage ${resting.since}.${climber ? ` Marker $${climber.i}$ has too few gaps up to its row, and has just moved again.` : ''}`,
        };
      },
      holds(seen) {
        const set = knownSet(seen.values.set);
        if (!set || seen.steps('move').length === 0) return undefined;
        const gapsUpTo = (row: number) => upTo(row + 1).filter((x) => !set.has(x)).length;
        const halfway = markersAt(seen, seen.end.step >> 1);
        const atEnd = markersAt(seen, seen.end.step);
        return halfway.every(({ i, row }) => gapsUpTo(row) < i || atEnd[i].row === row);
      },
    },
    cofinite: {
      text: tex`If $W_d$ is [[cofinite]], then $\theta_d$ is defined at all but finitely many places.`,
      uses: ['rests'],
      why: [
        tex`Every cell gets a bit in the end, unless a marker stays on it for ever. If there are $k$ gaps, only the markers $0, \dots, k$ come to rest. So at most $k + 1$ cells stay blank. Apart from them, only the inputs up to $d$, which are no cells, have no value.`,
      ],
      evidence(seen) {
        const set = knownSet(seen.values.set);
        if (!set?.isCofinite || !onMarkers(seen) || seen.values.variant === 'with the printed test')
          return undefined;
        const gaps = set.exceptions.length;
        const low = markersAt(seen, seen.point.step).slice(0, gaps + 1);
        return {
          lights: low.flatMap(({ i, row }) => [thing.marker(i), thing.cell(row, i)]),
          text: `$W_d$ has ${plural(gaps, 'gap')}, so only the ${plural(gaps + 1, 'marker')} on the left can keep a cell blank.`,
        };
      },
    },
    coinfinite: {
      text: tex`If $W_d$ is coinfinite, then no recursive function extends $\theta_d$.`,
      uses: ['rests'],
      why: [
        tex`Let $\varphi_i$ be total. Marker $i$ comes to rest, on some input $x$. That cell was blank when the marker came, since the marker moves above all rows that have been filled, and a marker’s own cell gets no $0$.`,
        tex`So the cell waits until $\varphi_i(x)$ halts, and then gets a different value. Hence $\varphi_i$ does not extend $\theta_d$, whichever total program $i$ is.`,
      ],
      evidence(seen) {
        if (knownSet(seen.values.set)?.isCofinite !== false) return undefined;
        const markers = markersAt(seen, seen.point.step);
        const won = seen
          .steps('diagonalise')
          .filter(({ i, row, step }) => step <= seen.point.step && markers[i].row === row);
        if (won.length === 0) return undefined;
        const { i, x, answer } = won.at(-1)!;
        return {
          lights: won.flatMap((cell) => [thing.marker(cell.i), thing.cell(cell.row, cell.i)]),
          text: tex`${plural(won.length, 'program is', 'programs are')} contradicted in a marker’s cell. The latest: $\varphi_{${i}}(${x})$ is ${numeral(answer)}, and $\theta_d(${x}) = ${otherBit(answer)}$.`,
        };
      },
    },
    ...decidesCofiniteness(
      tex`open with $g(d) + 1$ zeros and a $1$`,
      tex`Its opening names $g(d)$, an index of $\theta_d$, so it is in the class.`,
      ['cofinite', 'coinfinite'],
    ),
  },
  conclusion: {
    text: tex`The class is BC-learnable and has no confident partial learner. The markers and the BC learner have really run. The last three claims use oracles that nobody can compute, and are argued only.`,
  },
};
