import { Conjectures, History, Oracle, outputLanes, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { PAUSE, PeriodicSet, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { CONSERVATIVE, EX, exactTarget, type TextSource } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { SetStrips } from '../lib/set-strips';
import { tagged } from '../lib/tagged-sets';
import { commitmentCase } from './cases';
import { Commitment } from './commitment';
import { isInClass, jumpClaim } from './jump-claim';
import { approximated, declared, JumpMind, type Facts } from './learner';
import { holesAndOutputs, holesAround } from './pictures';
import { proof } from './proof';

/** W_e is the first program on the shelf. */
export const E = 0;
/** The second is {e} ⊕ ℕ. */
const WHOLE = 1;

/** {e} ⊕ the user's target, for the monitor alone. */
function joined(source: TextSource): Term | undefined {
  const { target } = source;
  if (!target) return undefined;
  return {
    key: `tagged target ${target.key}`,
    name: () => 'the target',
    compute: (x, machine) => machine.phi(machine.claim(tagged(E, machine.claim(target))), x),
    exact: () => tagged(E, E).exact!(() => exactTarget(source)),
  };
}

/** Without a last hole there are infinitely many, so the search ends. */
function* holeAbove(k: number, lastHole: number | undefined, facts: Facts): Work<number | undefined> {
  if (lastHole !== undefined) return lastHole > k ? lastHole : undefined;
  for (let z = k + 1; ; z++, yield) if (!facts.has(z)) return z;
}

/** What the thesis's test makes of the point k. It speaks of the one text 2e, 1, 3, … alone. */
function verdictOf(k: number, index: number, hole: number | undefined, isCofinite: boolean): string {
  if (hole === undefined)
    return `The oracle knows no hole above $k = ${k}$, so the test too calls $W_e$ cofinite. $N$ may still overshoot on another text.`;
  return isCofinite
    ? tex`The oracle calls $W_e$ cofinite, with a hole at $${hole}$ above $k = ${k}$. If ${hyp(index)} covers $\{e\} \oplus \mathbb N$, $N$ is not conservative.`
    : `The test at $k = ${k}$ calls $W_e$ coinfinite, as the oracle does. So it finds no fault in $N$ on this $e$.`;
}

/** The oracle's learner M on a text, and the thesis's test of N on the user's W_e. */
export function* construct(
  run: Run,
  source: TextSource,
  values: { opponent: Learner; oracle: string; steps: number },
): Work<string> {
  const { machine } = run;
  const exact = machine.exact(E);
  const known = values.oracle === 'declared' && exact instanceof PeriodicSet ? exact : undefined;
  const facts = known ? declared(known) : approximated(machine, E, values.steps);
  const nextDatum = run.read(source);
  const mind = new JumpMind(machine, E, facts);
  const commitment = new Commitment(machine, values.opponent.start(machine), E, values.steps);
  const [outputs, rivals] = [new Conjectures(run), new Conjectures(run, 'opponent')];
  const [oracle, strips] = [new Oracle(run, 'K′', known ? 'declared' : 'provisional'), new SetStrips(run)];
  run.tape.label = 'M’s data, as z';
  run.show(
    {
      title: 'The holes on either side of k',
      caption: 'Column z stands for the datum 2z + 1. The marked column is k, where N commits itself.',
      view: holesAndOutputs(strips, rivals, WHOLE),
    },
    {
      title: 'M, with the oracle',
      caption: 'It settles once the data have filled their holes.',
      view: outputLanes(outputs, { most: 3 }),
    },
    { title: 'M’s question to K′', caption: 'A cross is a retraction.', view: oracle.questions() },
  );
  const verdicts = new History<number, string>(run);
  const progress = commitmentCase(run, E, rivals, (k, look) => verdicts.get(k, look.step));
  const inClass = isInClass(exact, exactTarget(source));
  const standard = { reading: 'set', target: joined(source), unread: true } as const;
  const [reader, onText] = [values.opponent.start(machine), new Conjectures(run, 'second')];
  run.check(outputs, standard, [EX], jumpClaim(outputs, source, inClass, known));
  run.check(onText, standard, [CONSERVATIVE], { of: 'N on M’s text', inClass });

  for (let [lastIndex, lastPoint] = [-1, '']; ; yield run.endStage()) {
    const z = yield* nextDatum();
    if (z === undefined) return TEXT_ENDS;
    const index = yield* mind.next(z);
    const { lastHole } = mind;
    outputs.add(index);
    oracle.answer('last hole', 'last hole?', String(lastHole ?? 'none'));
    if (lastIndex !== (lastIndex = index)) run.flag();
    if (run.stage === 0) strips.draw(holesAround(facts.has, undefined, -1, undefined));
    yield run.at(proof.learn, lastHole, index);

    yield* commitment.read();
    const k = yield* commitment.first();
    const said = commitment.conjectures[k ?? run.stage];
    const hole = k === undefined ? undefined : yield* holeAbove(k, lastHole, facts);
    rivals.add(commitment.conjectures[run.stage]);
    strips.draw(holesAround(facts.has, k, run.stage, said));
    progress.reach(k ?? run.stage + 1);
    const verdict = k === undefined ? undefined : verdictOf(k, said, hole, lastHole !== undefined);
    if (verdict && verdict !== verdicts.get(k!)) verdicts.set(k!, verdict);
    if (run.stage === 0) yield* reader.next(2 * E);
    onText.add(yield* reader.next(z === PAUSE ? PAUSE : 2 * z + 1));
    if (lastPoint !== (lastPoint = `${k} ${hole}`)) run.flag();
    yield run.at(proof.commit, k, said);
    if (k !== undefined) yield run.at(proof.test, k, hole);
  }
}
