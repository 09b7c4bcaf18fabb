import { above, Conjectures, counts, Lanes, Variable, type Run, type Tick } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { upTo, type Term, type Work } from '../../../kit/mathematics';
import { APPROX, BC_STAR, PARTIAL, type TextSource } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { errorRaster } from '../lib/error-raster';
import { Leads } from '../lib/leads';
import { UniversalMind, type Decision } from './learner';
import { proof } from './proof';
import { Replay } from './replay';
import { comb, OTHERS, progressLanes, progressWitness, type TargetSteps } from './views';

const CONTRADICTS: Tick = { glyph: 'cross', ink: 'bad' };

/** A hypothesis replays the schedule before it answers, so places further on need more steps. */
const glanceAt = (length: number) => Math.min(100_000 + 1500 * length, 10_000_000);

export function* construct(run: Run, source: TextSource, shelved: number | undefined): Work<string> {
  const { machine } = run;
  const { shelfSize } = machine;
  const nextDatum = run.read(source, shelved);
  const mind = new UniversalMind(machine);
  const [outputs, lanes, decisions] = [new Conjectures(run), new Lanes(run), new Variable<Decision>(run)];
  const [leads, replay] = [new Leads(run, source), new Replay(machine, shelved, () => mind.data)];
  const decisionAt = (row: number) => decisions.at(outputs.outputs.steps.at(row))!;
  const standIns = new Map<number, Term>();
  function standIn(row: number): Term {
    const { first, sigma, index } = decisionAt(row);
    return standIns.get(index) ?? standIns.set(index, replay.standIn(first.e, sigma)).get(index)!;
  }
  const targetSteps: TargetSteps = (look, until) => {
    const least = leads.leastRight(look);
    return least === undefined ? [] : replay.stepsOf(least, until);
  };
  const subject = { outputs, source, tape: run.tape, standIn };
  const witness = progressWitness(targetSteps);
  const errors = errorRaster(subject, {
    rows: 11,
    columns: 70,
    ahead: 16,
    changes: true,
    witness,
    copied: (row) => decisionAt(row).sigma.length,
  });
  run.show(
    {
      title: 'Progress, and each new guess’s errors',
      caption: 'While the target sleeps a rival leads. Its errors fall between two of the target’s steps.',
      view: above(['', progressLanes(lanes, decisions, shelfSize), 4], ['', errors, 5]),
    },
    {
      title: 'How often each guess is output',
      caption: 'The longest bar need not be the one that recurs.',
      view: counts(outputs, { most: 5 }),
    },
    {
      title: 'Proposition 5: sharing out the steps tₖ',
      caption:
        'Guess n must be right on Sₙ. Each set takes half of the tₖ that are left, so infinitely many always remain.',
      view: comb(targetSteps),
    },
  );
  for (const e of upTo(shelfSize)) lanes.declare(e, { label: hyp(e), ink: e === shelved ? 'accent' : 'ink' });
  lanes.declare(OTHERS, { label: 'all others', ink: 'grey' });
  run.check(outputs, source, [PARTIAL, APPROX, BC_STAR], { witness, standIn, waits: leads.waits });

  for (let length = 1, previous; ; length++, yield run.endStage()) {
    run.chartSteps = glanceAt(length);
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    yield run.at(proof.read, length, datum);

    const decision = yield* mind.decide(datum);
    const { first, last, index } = decision;
    const [runner, x] = mind.race.at(length);
    const progress = yield* mind.race.progress(runner, mind.data);
    if (x <= progress)
      lanes.tick(runner < shelfSize ? runner : OTHERS, x < progress ? undefined : CONTRADICTS, length);
    decisions.set(decision);
    yield run.at(proof.first, first.e, first.step);

    outputs.add(index);
    leads.add(first.e, index);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.output, index, decision.sigma.length, last?.e ?? -1);
  }
}
