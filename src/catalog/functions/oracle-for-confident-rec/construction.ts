import { above, Conjectures, Diagram, outputLanes, Table, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { upTo, type Work } from '../../../kit/mathematics';
import type { TextSource } from '../../../kit/verdicts';
import { grouped, subscript } from '../../../kit/words';
import { asCopies } from '../lib/copy-labels';
import { CompletionLearner } from './learner';
import { pipeline, SIZE } from './pipeline';
import { proof } from './proof';
import { watch, type Finds } from './verdicts';

const COLUMNS = 14;
const SETS_SHOWN = 4;

export function* construct(
  run: Run,
  source: TextSource,
  { filler, patience, place }: { filler: number; patience: number; place: string },
): Work<string> {
  const nextDatum = run.read(source);
  const learner = new CompletionLearner(run.machine, filler, patience);
  const [diagram, cells, outputs] = [new Diagram(run), new Table(run), new Conjectures(run)];
  const current = new Variable<number>(run);
  const sets = cells.view({
    rows(look) {
      const e = current.at(look.step) ?? 0;
      return [
        0,
        ...upTo(Math.min(e + 1, SETS_SHOWN))
          .map((k) => e + 1 - k)
          .reverse(),
      ];
    },
    columns: { head: COLUMNS },
    rowAxis: 'x =',
    key: [
      { label: 'filled in by B', tone: 'accent', glyph: 'frame' },
      { label: 'misses the data', tone: 'bad', glyph: 'box' },
    ],
  });
  run.show(
    {
      title: 'Three stations, three oracles',
      caption:
        'A set may fit the data only thanks to B. Its number is then no index of f, and must be converted.',
      view: above(['', diagram.view(...SIZE)], ['', sets, 1.3]),
    },
    {
      title: 'Outputs',
      caption: 'Of all the padded copies, Lemma 37 lets just one return, at growing intervals.',
      view: asCopies(outputLanes(outputs, { most: 4 }), Infinity),
    },
  );
  run.find(
    'oracles',
    'provisional',
    `For $B$, silence after ${grouped(patience)} steps counts as divergence. For $A$, only the shelf is searched.`,
  );
  const finds = new Variable<Finds>(run);
  const shelved = source.target && place === 'on the shelf' ? run.machine.shelfSize - 1 : undefined;
  watch(run, outputs, source, { finds, shelved, patience });

  function* showSet(e: number): Work {
    current.set(e);
    for (const x of upTo(COLUMNS)) {
      const { value, own } = yield* learner.completed(e, x);
      cells.write(e + 1, x, value, own ? 'ink' : 'accent', own ? 'plain' : 'frame');
    }
    cells.head(e + 1, `B${subscript(e)} ⊇ ${run.machine.name(e)}`);
  }
  cells.head(0, 'f');
  yield* showSet(0);
  diagram.draw(pipeline('complete', { e: 0 }));
  yield run.at(proof.complete, filler);

  for (let n = 0, before; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    if (n < COLUMNS) cells.write(0, n, datum, 'ink', 'tint');
    const { e } = learner;
    const miss = yield* learner.search(datum);
    if (miss !== undefined) {
      if (miss < COLUMNS) cells.write(e + 1, miss, (yield* learner.completed(e, miss)).value, 'bad', 'solid');
      yield* showSet(e + 1);
      outputs.add(0);
      finds.set({ e: e + 1, converted: -1, stage: n });
      diagram.draw(() => pipeline('change', { e: e + 1, output: 0 }));
      run.flag();
      yield run.at(proof.change, e, miss);
      continue;
    }
    diagram.draw(() => pipeline('search', { e }));
    yield run.at(proof.search, n, datum, e);
    // The square of Lemma 37 has about this many rows after n outputs.
    const corner = Math.ceil(Math.sqrt(2 * n));
    const converted = (yield* learner.convert(e, corner, corner)) ?? -1;
    diagram.draw(() => pipeline('convert', { e, converted }));
    if (before !== (before = converted)) run.flag();
    if (finds.at()?.converted !== converted) finds.set({ e, converted, stage: n });
    yield run.at(proof.convert, e, converted);
    const index = yield* learner.output();
    outputs.add(index);
    diagram.draw(() => pipeline('recur', { e, converted, output: index }));
    yield run.at(proof.recur, index);
  }
}
