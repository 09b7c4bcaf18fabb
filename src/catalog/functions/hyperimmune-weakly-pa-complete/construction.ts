import { Conjectures, Curves, Lanes, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { Exhausted, upTo, type Term, type Work } from '../../../kit/mathematics';
import { CONSISTENT } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { answerOf } from '../lib/answer';
import { Chooser, runningTime } from './chooser';
import { proof } from './proof';
import { CorrectPick, membership } from './verdict';

const LARGEST_BOUND = 1_000_000_000;

interface Setup {
  target: Term;
  text: TextPlan;
  shelf: Term[];
  bound: Term;
  lengths: Term;
}

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const shelved = source.target && values.shelf.length;
  const nextDatum = run.read(source, shelved);
  const listed = upTo(machine.shelfSize);
  const chooser = new Chooser(machine, listed);
  // The bound, R and the target's running time are worked out apart from the run's numbering.
  const aside = machine.scratch();
  const [h, lengths] = [aside.claim(values.bound), aside.claim(values.lengths)];
  const [times, lanes, picks] = [new Curves(run), new Lanes(run, 'picks'), new Conjectures(run)];
  run.show(
    {
      title: 'The bound against the running time',
      caption: 'The target can be picked only where h is at or above its running time T.',
      view: times.view({
        y: { label: 'steps' },
        key: [
          { label: 'a length in R: a pick', tone: 'grey', glyph: 'diamond' },
          { label: 'a length in R: a pass', tone: 'bad', glyph: 'cross' },
        ],
      }),
    },
    {
      title: 'Picks and passes',
      caption: 'A pick is always safe, but may be an impostor.',
      view: lanes.view(),
    },
  );
  times.declare('h', { label: 'h(x)', ink: 'ink', stroke: 'step' });
  if (shelved !== undefined) times.declare('T', { label: 'T(x)', ink: shelved });
  lanes.declare('pass', { label: 'pass', ink: 'grey' });
  for (const e of listed) {
    run.featured.add(e);
    lanes.declare(e, { label: hyp(e), ink: e });
  }
  run.find('oracle A', 'declared', 'A program stands in for $h$.');
  run.check(picks, source, [CONSISTENT], { title: 'picks extend the data' });
  const correctPick = new CorrectPick(run, source, values.lengths);

  let [data, bound, time] = [machine.empty, 0, 0];
  for (let x = 0, before; ; x++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    data = data.append(datum);
    bound = Math.max(bound, Number(yield* answerOf(aside, h, x, () => `The bound h at ${x}`)));
    if (bound > LARGEST_BOUND)
      throw new Exhausted(`h(${x}) is above ${grouped(LARGEST_BOUND)}, the most steps allowed.`);
    times.add('h', bound);
    if (shelved !== undefined) times.add('T', (time = Math.max(time, yield* runningTime(aside, shelved, x))));
    yield run.at(proof.bound, x, datum, bound);

    const pick = yield* chooser.pick(data, bound);
    const inR = yield* membership(aside, lengths, x);
    correctPick.note(x, pick, inR, bound, time);
    lanes.tick(pick ?? 'pass');
    if (inR) times.mark(bound, pick ?? 'bad', pick === undefined ? 'cross' : 'diamond');
    if (pick !== before || (inR && pick !== undefined)) run.flag();
    before = pick;
    if (pick === undefined) yield run.at(proof.pass, x);
    else {
      picks.add(pick);
      yield run.at(proof.pick, x, pick, Number(inR === true));
    }
  }
}
