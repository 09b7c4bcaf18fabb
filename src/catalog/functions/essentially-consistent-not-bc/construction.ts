import { Conjectures, counts, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { Examiner, type Sequence, type Work } from '../../../kit/mathematics';
import { BC, CLASS_CONSISTENT, ESSENTIALLY_CONSISTENT, PARTIAL } from '../../../kit/verdicts';
import { ZeroTrap } from '../confident-not-bc/adversary';
import { isInClass, sourceOf, type Scenario } from '../confident-not-bc/scenario';
import { lastTable, oneRecurring } from '../confident-not-bc/waits';
import { tableOrFirstValueLearner } from '../lib/self-describing';
import { SPAN, square, strips, type Guesses } from './hindsight';
import { proof } from './proof';

export function* construct(run: Run, values: Scenario): Work<string> {
  const { machine } = run;
  const source = sourceOf(values);
  const learner = new Examiner(tableOrFirstValueLearner, machine);
  const opponent = new Examiner(values.opponent, machine);
  const [outputs, text] = [new Conjectures(run), new Variable<Sequence>(run)];
  const [ofM, ofN]: Guesses[] = [new Map(), new Map()];
  run.show(
    {
      title: 'Each guess of M, before and after its time',
      caption: 'Consistency is about the shaded staircase. BC is also about the predictions to its right.',
      view: square(text, ofM),
    },
    {
      title: 'Guesses against past and future data',
      caption: `The last ${SPAN} guesses of each learner, against up to ${SPAN} data on each side.`,
      view: strips(text, { M: ofM, N: ofN }),
    },
    {
      title: 'Outputs of M',
      caption: 'On data that are final. Just one bar keeps growing.',
      view: counts(outputs, { most: 5 }),
    },
  );

  let trusted = 0;
  /** Both learners answer on the text as it now stands. */
  function* present(data: Sequence): Work {
    ofM.set(data, yield* learner.ask(data));
    ofN.set(data, yield* opponent.ask(data));
    if (data.length === 1) run.featured.add(data.last);
    text.set(data);
  }
  function tell(data: Sequence): void {
    if (data.last === 0) run.at(proof.copy, data.length - 1, ofM.get(data)!);
    else run.at(proof.trust, data.length - 1, ofM.get(data)!, ++trusted);
  }

  if (source) {
    const nextDatum = run.read(source);
    const claim = { of: 'M', inClass: isInClass(values), waits: lastTable(source) };
    run.check(outputs, source, [ESSENTIALLY_CONSISTENT, CLASS_CONSISTENT, BC], claim);
    if (claim.inClass !== false)
      run.check(outputs, source, [PARTIAL], { ...claim, waits: oneRecurring(run, outputs, source) });
    for (let data = machine.empty; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      if ((datum === 0) !== (data.last === 0)) run.flag();
      yield* present((data = data.append(datum)));
      outputs.add(ofM.get(data)!);
      yield tell(data);
    }
  }

  /** Zeros on trial may be taken back, so M's outputs are recorded only once their data are final. */
  function* commit(sigma: Sequence): Work {
    yield* present(sigma);
    run.tape.show(sigma);
    const fresh = [];
    for (let prefix = sigma; prefix.length > outputs.outputs.length; prefix = prefix.parent!)
      fresh.push(prefix);
    for (const prefix of fresh.reverse()) outputs.add(ofM.get(prefix)!);
  }
  const trap = new ZeroTrap(run, values.opponent, opponent);
  run.tape.label = 'f';
  yield* commit(trap.sigma);
  yield tell(trap.sigma);
  yield run.endStage();
  for (; ; yield run.endStage()) {
    const { data, guess } = yield* trap.lengthen();
    yield* present(data);
    run.tape.show(data);
    yield tell(data);
    const caught = (yield* trap.listen()).find(({ prediction }) => prediction === 0);
    yield run.at(proof.wait, trap.zeros, guess);
    if (!caught) continue;
    trap.spring(caught);
    yield* commit(trap.sigma);
    run.flag();
    yield run.at(proof.refute, caught.data.length, caught.guess);
    yield tell(trap.sigma);
  }
}
