import { counts } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { Lanes } from '../../../core/channels/lanes';
import type { Tick } from '../../../core/channels/lanes';
import { above } from '../../../core/channels/stack';
import type { Work } from '../../../core/machine/computation';
import { upTo } from '../../../core/numbers';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { TextSource } from '../../../core/texts/text';
import { Column } from '../../../core/trace/column';
import { History } from '../../../core/trace/history';
import { hyp } from '../../../core/trace/rich-text';
import { errorRaster } from '../error-raster';
import { UniversalMind } from './learner';
import type { Decision } from './learner';
import { proof } from './proof';
import { comb, OTHERS, progressLanes, progressWitness } from './views';

const CONTRADICTS: Tick = { glyph: 'cross', ink: 'bad' };

/** A hypothesis replays the schedule before it answers, so places further on need more steps. */
const glanceAt = (length: number) => Math.min(100_000 + 1500 * length, 10_000_000);

export function* construct(run: Run, source: TextSource, shelved: number | undefined): Work<string> {
  const { machine } = run;
  const { shelfSize } = machine;
  const nextDatum = run.read(source, shelved);
  const mind = new UniversalMind(machine);
  const [outputs, lanes, decisions] = [new Conjectures(run), new Lanes(run), new History<0, Decision>(run)];
  const copied = new Column();
  const subject = { outputs, source, tape: run.tape };
  const witness = progressWitness(source);
  const errors = errorRaster(subject, {
    rows: 11,
    columns: 70,
    ahead: 16,
    changes: true,
    witness,
    copied: (row) => copied.at(row),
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
      view: comb(source),
    },
  );
  for (const e of upTo(shelfSize)) lanes.declare(e, { label: hyp(e), ink: e === shelved ? 'accent' : 'ink' });
  lanes.declare(OTHERS, { label: 'all others', ink: 'grey' });
  run.check(outputs, source, ['partial']);
  run.check(outputs, source, ['Approx'], { witness });
  run.check(outputs, source, ['BC*']);

  for (let length = 1, previous; ; length++, yield run.endStage()) {
    run.glance = glanceAt(length);
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    yield run.at(proof.read, length, datum);

    const decision = yield* mind.decide(datum);
    const { first, last, index } = decision;
    const [runner, x] = mind.race.at(length);
    const progress = yield* mind.race.progress(runner, mind.data);
    if (x <= progress)
      lanes.tick(runner < shelfSize ? runner : OTHERS, x < progress ? undefined : CONTRADICTS, length);
    decisions.set(0, decision);
    yield run.at(proof.first, first.e, first.step);

    outputs.add(index);
    copied.push(decision.copied);
    if (index !== previous) run.flag();
    previous = index;
    yield run.at(proof.output, index, decision.copied, last?.e ?? -1);
  }
}
