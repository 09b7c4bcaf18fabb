import { above, Conjectures, History, outputLanes, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { Examiner, upTo, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { watchBoth, type Parting } from './findings';
import { unpack } from './learner';
import { staircase, type Round } from './picture';
import { proof } from './proof';

/** The steps that a stage of waiting adds for one place. */
const STEPS = 2000;

export function* construct(
  run: Run,
  values: { opponent: Learner; target: Term; text: TextPlan; shelf: Term[] },
): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const nextDatum = run.read(source, source.target && values.shelf.length);
  const learner = new Examiner(values.opponent, machine);
  const [theirs, outputs, rounds] = [
    new Conjectures(run, 'opponent'),
    new Conjectures(run),
    new History<number, Round>(run),
  ];
  run.show(
    {
      title: 'Each guess, unpacked into data',
      caption: 'A row is all that N has: the values of its last guess, and one new datum.',
      view: staircase(rounds),
    },
    {
      title: 'M with all the data, and N without',
      caption: 'While M is consistent, the two patterns are the same.',
      view: above(['M', outputLanes(theirs, { most: 3 })], ['N', outputLanes(outputs, { most: 3 })]),
    },
  );
  const partings = new Variable<Parting>(run);
  watchBoth(run, source, { theirs, outputs, rounds, partings });

  // `data` is for M's own run and for the charts. N's guess depends on `last` and `datum` alone.
  let [data, last, parted] = [machine.empty, 0, false];
  for (let n = 0; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    data = data.append(datum);
    const round = { data, last: n > 0 ? last : undefined, past: machine.empty };
    rounds.set(n, round);
    yield run.at(proof.given, n, datum, last);

    let { past } = round;
    for (let tries = 1; past.length < n; tries++) {
      past = yield* unpack(machine, last, n, past, STEPS * tries);
      const stuck = past.length < n;
      const wrong =
        past === data.parent ? 0 : upTo(past.length).filter((x) => past.at(x) !== data.at(x)).length;
      rounds.set(n, { ...round, past, stuck });
      if (tries === 1 && (stuck || (wrong > 0 && !parted))) run.flag();
      yield run.at(proof.unpack, last, past.length, n, wrong);
      if (stuck) yield run.endStage();
    }

    const [guess, index] = [yield* learner.ask(data), yield* learner.ask(past.append(datum))];
    theirs.add(guess);
    outputs.add(index);
    rounds.set(n, { ...round, past, output: index });
    if (n === 0 || index !== last) run.flag();
    last = index;
    if (!parted && (parted = guess !== index)) partings.set({ n, theirs: guess, ours: index });
    yield run.at(proof.ask, index, guess);
  }
}
