import { Conjectures, Curves, History, Oracle, outputLanes, type Run } from '../../../kit/charts';
import { Computation, Halting, type Term, type Work } from '../../../kit/mathematics';
import type { Monitor } from '../../../kit/verdicts';
import { hyp, line, plural, tex } from '../../../kit/words';
import { checkFit, latest, waitForShelf } from '../lib/judging/check-fit';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import { NEVER_CERTIFIED, signed } from '../lib/deficiency';
import { shelfFits } from '../lib/judging/fit';
import type { Measure } from '../lib/measure';
import { BITS_END, readSample, type Sample } from '../lib/sample';
import { byVerdict, type Spell } from './charts';
import { OracleMind } from './learner';

const DRAWN = 8;
/** A curve is drawn over its latest verdicts only, this many. */
const SPELLS = 20;
/** No computation in a browser lasts longer, and sums of such bounds stay exact. */
const LONGEST = 2 ** 40;

export const proof = {
  bound: line(
    tex`A [[high]] oracle computes an $F$ that outgrows every computable function.`,
    (n: number, bound: number) => `After ${plural(n, 'bit')}, the oracle allows ${plural(bound, 'step')}.`,
  ),
  verdict: line(
    tex`Call $\mu_e$ total at stage $n$ if it answers on the first $n$ strings within $F(n)$ steps. In the limit this is right.`,
    (e: number, strings: number, n: number) =>
      strings >= n
        ? `${hyp(e)} has answered on all of the first ${plural(n, 'string')} in time. For now it is called total.`
        : `${hyp(e)} has answered on only ${strings} of the first ${plural(n, 'string')} in time. For now it is called partial.`,
  ),
  output: line(
    tex`Among those called total, output the least $e$ that minimises $e + D_e$, where $D_e$ is its worst [[deficiency]].`,
    (e: number, cost: number | undefined) =>
      cost === undefined
        ? `Nothing is called total, so output ${hyp(e)} by default.`
        : `The cheapest measure called total is ${hyp(e)}, at cost ${signed(cost)}.`,
  ),
  settles: line(
    'A right measure bounds the cost, so finitely many compete. Their verdicts and costs settle, and so does the output.',
  ),
  converse: line(
    'Conversely, such a learner yields one for all computable reals, by Theorem 1.7 or, for coins, 1.6. That takes a high oracle (Adleman and Blum).',
  ),
};

export function* construct(
  run: Run,
  sample: Sample,
  target: Measure,
  dominant: Term,
  asPrinted: boolean,
): Work<string> {
  const { nextBit, origin } = readSample(run, sample, target);
  const scratch = run.machine.scratch();
  function* bound(n: number): Work<number> {
    const value = new Computation(scratch.phi(scratch.claim(dominant), n));
    yield new Halting(value, Infinity, () => `F at ${n}`);
    return Math.min(Number(value.result), LONGEST);
  }
  const mind = new OracleMind(run.machine, bound, asPrinted);
  const [outputs, curves, oracle] = [new Conjectures(run), new Curves(run, 'costs'), new Oracle(run, 'F')];
  const verdicts = new History<number, Spell[]>(run);
  const range = asPrinted ? { from: -150, to: 100 } : { to: 16 };
  run.show(
    {
      title: 'Costs',
      caption:
        'The lowest solid curve is output. A curve is grey and dashed while its measure is called partial.',
      view: byVerdict(cutOff(curves.view({ y: { label: 'index + deficiency', ...range } })), verdicts),
    },
    {
      title: 'Is it total?',
      caption: 'The oracle’s verdicts, each open to retraction.',
      view: oracle.view(),
    },
    { title: 'Outputs', caption: 'A tick for each output.', view: outputLanes(outputs, { most: 4 }) },
  );
  const strongEnough: Monitor = (look) => {
    const { right } = shelfFits(look, origin);
    const missed = right.length > 0 && !right.some((e) => verdicts.get(e, look.step)?.at(-1)!.calledTotal);
    return missed ? { title: 'F is large enough', status: 'unsettled', text: '' } : undefined;
  };
  checkFit(run, outputs, origin, 'EX', {
    assumes: [strongEnough],
    waits: (look) => (asPrinted ? undefined : waitForShelf(look, origin, latest(look, outputs))),
  });
  run.find('randomness', 'provisional', NEVER_CERTIFIED);

  const drawn = Math.min(DRAWN, run.machine.shelfSize);
  for (let previous; ; yield run.endStage()) {
    const bit = yield* nextBit();
    if (bit === undefined) return BITS_END;
    const index = yield* mind.next(bit);
    const n = run.stage + 1;
    yield run.at(proof.bound, n, mind.bound);

    for (const { e, calledTotal, totality } of mind.rivals) {
      const spells = verdicts.get(e) ?? [];
      if (calledTotal === (spells.at(-1)?.calledTotal ?? (e < drawn ? undefined : false))) continue;
      verdicts.set(e, [...spells.slice(1 - SPELLS), { from: run.stage, calledTotal }]);
      run.featured.add(e);
      curves.declare(e, { label: hyp(e), ink: e });
      if (oracle.answer(e, hyp(e), calledTotal ? 'total' : 'partial')) run.flag();
      yield run.at(proof.verdict, e, totality.length, n);
    }

    for (const { e, cost } of mind.rivals) if (verdicts.get(e)) curves.add(e, Math.min(cost, OFF_THE_CHART));
    outputs.add(index);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.output, index, mind.best?.cost);
  }
}
