import { Conjectures, Curves, Lanes, timeline, type Run, type Tick } from '../../../kit/charts';
import { upTo, type Work } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { checkFit, waitForShelf } from '../lib/judging/check-fit';
import { cutOff, OFF_THE_CHART } from '../lib/cut-off';
import { NEVER_CERTIFIED } from '../lib/deficiency';
import type { Measure } from '../lib/measure';
import { BITS_END, readSample, type Sample } from '../lib/sample';
import { FiringMind, type Variant } from './learner';
import { proof } from './proof';

const LANES = 9;
const CURVES = 6;
const DRAWN = { from: -40, to: 20 };
const HELD: Tick = { ink: 'grey', pale: true };
const REJECTED: Tick = { ink: 'bad', glyph: 'cross' };

export function* construct(run: Run, sample: Sample, target: Measure, variant: Variant): Work<string> {
  const { machine } = run;
  const { nextBit, origin } = readSample(run, sample, target);
  const mind = new FiringMind(machine, variant);
  const [outputs, curves, lanes] = [
    new Conjectures(run),
    new Curves(run, 'deficiencies'),
    new Lanes(run, 'firings'),
  ];
  const plotted = upTo(Math.min(CURVES, machine.shelfSize));
  for (const e of plotted) {
    run.featured.add(e);
    curves.declare(e, { label: hyp(e), ink: e });
  }
  curves.declare('threshold', { label: 'threshold', ink: 'ink', stroke: 'dashed' });
  run.show(
    {
      title: 'Deficiency against its threshold',
      caption: 'Up to six measures. A cross rejects one copy. The threshold is the least in play.',
      view: cutOff(curves.view({ y: { label: 'deficiency, in bits', ...DRAWN } })),
    },
    {
      title: 'Who fires',
      caption:
        'A tick is an expansionary stage: coloured if the candidate fires, and pale if it fails the test.',
      view: lanes.view(),
    },
    {
      title: 'Index against time',
      caption: 'An index that keeps returning is a level line. All other padding moves on.',
      view: timeline(outputs, { most: 2 }),
    },
  );
  checkFit(run, outputs, origin, 'partial', {
    waits(look) {
      if (variant.printedTest || variant.printedPadding) return undefined;
      const [recurring] = outputs.recurring(outputs.outputs.lengthAt(look.step));
      return waitForShelf(look, origin, recurring);
    },
  });
  run.find('randomness', 'provisional', NEVER_CERTIFIED);

  const rejected = new Set<number>();
  const lastExpanded: number[] = [];
  const drawn = plotted.map(() => ({ reach: 0, worst: 0 }));
  for (let threshold = -1, listed = 0; ; yield run.endStage()) {
    const bit = yield* nextBit();
    if (bit === undefined) return BITS_END;
    const output = yield* mind.next(bit);
    const { candidates, deficiencies, trials, expanded, fired } = mind;
    const s = run.stage;
    for (; listed < Math.min(LANES, candidates.length); listed++) {
      const { index } = candidates[listed];
      const name = index < machine.shelfSize ? machine.name(index) : `program ${index}`;
      lanes.declare(listed, { label: `${listed}: ${name}`, ink: index });
    }
    for (const e of plotted) {
      const trial = trials.get(e)!;
      const { reach, worst } = trial;
      let deficiency = deficiencies.at(trial);
      // The repaired test reads all prefixes: the longest that has been compressed, and any that sets a record.
      const isRecord = !variant.printedTest && worst > drawn[e].worst;
      if (isRecord) deficiency = worst;
      else if (!variant.printedTest)
        deficiency = Math.max(deficiency, deficiencies.at(trial, Math.min(reach, deficiencies.horizon)));
      if (isRecord || reach > drawn[e].reach) curves.add(e, Math.min(deficiency, OFF_THE_CHART));
      drawn[e].reach = reach;
      drawn[e].worst = worst;
    }
    for (const { i } of expanded) lastExpanded[i] = s;
    const standing = candidates.find(
      ({ i }) => !rejected.has(i) && s - (lastExpanded[i] ?? 0) <= 3 * (i + 2),
    );
    if (standing && standing.i !== threshold) curves.add('threshold', (threshold = standing.i));
    yield run.at(proof.read, s, bit, deficiencies.codeLength(s + 1));

    for (const { i, index, trial } of variant.printedTest ? [] : candidates) {
      if (trial.worst <= i || rejected.has(i)) continue;
      rejected.add(i);
      if (i < LANES) {
        lanes.tick(i, REJECTED);
        curves.mark(i, 'bad', 'cross', i < machine.shelfSize ? `${i} out` : '');
      }
      run.flag();
      yield run.at(proof.reject, i, index, trial.worst);
    }

    for (const candidate of expanded)
      if (candidate.i < LANES) lanes.tick(candidate.i, fired.includes(candidate) ? undefined : HELD);
    outputs.add(output);
    if (outputs.occurrences.count(output, s + 1) === 3) run.flag();
    if (fired.length === 0) yield run.at(proof.none, output);
    else yield run.at(proof.fire, fired[0].i, fired[0].totality.length, mind.disturbed, output);
  }
}
