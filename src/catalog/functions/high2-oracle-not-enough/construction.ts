import { Diagram, Table, type Run } from '../../../kit/charts';
import { upTo, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { grouped, hyp, plural, subscript, tex } from '../../../kit/words';
import { answerOf } from '../lib/answer';
import { bitsOf, Forcing } from './forcing';
import { examine } from './oracle-learner';
import { oracleTree, prefixes, SIZE, spelled, type Served } from './pictures';
import { proof } from './proof';

const TRIES_PER_STAGE = 100;
const SIDES = [0, 1];

interface Scenario {
  opponent: Learner;
  index: number;
  alpha: number[];
  sigma: number[];
  oracle: Term;
  depth: number;
}

export function* construct(
  run: Run,
  { opponent, index: e, alpha, sigma, oracle, depth }: Scenario,
): Work<string> {
  const { machine } = run;
  const ask = examine(opponent, machine);
  const [diagram, cells] = [new Diagram(run), new Table(run)];
  run.featured.add(e);
  run.show(
    {
      title: 'Forcing e above every oracle string',
      caption: 'A box holds β, then its γ for f₀ and f₁. Green ✓: the oracle goes on with γ. Red: it dodges.',
      view: diagram.view(...SIZE),
    },
    {
      title: 'The two functions',
      caption:
        'They are built without knowing A. At a coloured value M says e, for the oracle string named beside it.',
      view: cells.view({
        rows: { head: 0, tail: 15 },
        columns: { head: 4 },
        rowAxis: 'x',
        columnLabel: (k) => (k % 2 ? 'for β' : `f${subscript(k / 2)}`),
      }),
    },
  );
  const opening = [
    () => run.at(proof.oracle),
    () => run.at(proof.data, e),
    () => run.at(proof.prefixes, spelled(alpha), spelled(sigma)),
  ];
  const twins = SIDES.map((side) => [...sigma, side]);
  for (const [step, tell] of opening.entries()) {
    diagram.draw(prefixes(step, alpha, sigma, e));
    if (step === 2) {
      run.find(
        'e, α and σ',
        'declared',
        'They are given in the set-up. The proof gets them from genericity.',
      );
      for (const side of SIDES)
        for (const [x, bit] of twins[side].entries())
          cells.write(x, 2 * side, bit, 'ink', x < sigma.length ? 'plain' : 'frame');
    }
    run.flag();
    yield tell();
    yield run.endStage();
  }

  const a = machine.claim(oracle);
  /** The oracle's first bits after α. */
  function* path(length: number): Work<string> {
    const bits = [];
    for (const x of upTo(length))
      bits.push((yield* answerOf(machine, a, x, () => `The oracle at ${x}`)) === 0 ? 0 : 1);
    return bits.join('');
  }
  const served = new Map<string, Served>();
  const draw = (more: { current?: string; path?: string }) =>
    diagram.draw(oracleTree({ depth, served, ...more }));
  const meetings = [0, 0];
  for (let level = 1; level <= depth; level++)
    for (let k = 0; k < 2 ** level; k++, yield run.endStage()) {
      const beta = bitsOf(k, level);
      const current = spelled(beta);
      for (const side of SIDES) {
        const search = new Forcing(ask, [...alpha, ...beta], twins[side], e);
        let found;
        while (!(found = yield* search.advance(TRIES_PER_STAGE))) {
          run.find(
            'forcing',
            'searching',
            tex`${grouped(search.tried)} extensions, with all those of under ${search.reach} bits, have not brought ${hyp(e)} back. If none ever does, the declared $\alpha$ and $\sigma$ are not the proof’s.`,
          );
          draw({ current });
          yield run.at(proof.search, current, side, search.tried);
          yield run.endStage();
        }
        const { gamma, eta } = found;
        const wanted = [...beta, ...gamma].join('');
        const met = (yield* path(wanted.length)) === wanted;
        meetings[side] += Number(met);
        for (const bit of eta) cells.write(twins[side].push(bit) - 1, 2 * side, bit);
        cells.write(twins[side].length - 1, 2 * side, eta.at(-1)!, e, 'solid');
        cells.write(twins[side].length - 1, 2 * side + 1, current, 'grey');
        served.set(current, [...(served.get(current) ?? []), { gamma, met }]);
        run.withdraw('forcing');
        draw({ current });
        if (side === 0) run.flag();
        yield run.at(proof.extend, current, side, spelled(gamma), spelled(eta));
      }
    }

  draw({ path: yield* path(depth) });
  run.find(
    'returns',
    'provisional',
    `Your oracle takes ${meetings[0]} of the ${plural(depth, 'path')} prepared along it for $f_0$, and ${meetings[1]} for $f_1$. Each brings ${hyp(e)} back, and a generic oracle takes infinitely many.`,
  );
  run.flag();
  yield run.at(proof.meet, meetings[0], meetings[1], depth);
  yield run.endStage();
  run.flag();
  yield run.at(proof.fails, e, sigma.length);
  yield run.endStage();
  return `The argument is complete. The construction was followed to strings of length ${depth}.`;
}
