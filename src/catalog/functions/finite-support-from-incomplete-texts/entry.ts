import { Conjectures, outputLanes, Table } from '../../../kit/charts';
import { defineEntry, target, TEXT_ENDS } from '../../../kit/entry';
import { PAUSE, unpair, upTo } from '../../../kit/mathematics';
import { targetAt } from '../../../kit/verdicts';
import { hyp, line, tex } from '../../../kit/words';
import { omitted, pairText, readPairs, targetOf } from '../lib/incomplete-texts';
import { hasFiniteSupport, watchLearner } from './findings';
import { SupportMind } from './learner';

const PLACES = 13;
const [TARGET, SHOWN, FIRST_GUESS] = [0, 1, 2];

const proof = {
  nonzero: line(
    tex`On a new pair $\langle x, y\rangle$ with $y > 0$, output the [[canonical|canonical index]] of the function that has the nonzero values seen, and is $0$ elsewhere.`,
    (x: number, y: number, index: number) => `$f(${x}) = ${y}$ is news. Conjecture ${hyp(index)}.`,
  ),
  same: line(
    'On a zero, a repeat or a pause, that function is the same, and so is its index.',
    (datum: number, index: number) => {
      const [x, y] = unpair(Math.max(0, datum));
      return `${datum === PAUSE ? 'The text pauses' : `$f(${x}) = ${y}$, which is no surprise`}. The guess is ${hyp(index)}.`;
    },
  ),
  fits: line('Each guess is total and agrees with every pair seen, on any text for any function.'),
  settles: line(
    tex`If $f$ has [[finite-support|finite support]], there is a last new nonzero pair. From then on one index is output, and it extends all that the text shows.`,
  ),
  differs: line(
    'At a place left out it may differ from $f$. That is allowed, since no learner could know the value there.',
  ),
};

export default defineEntry({
  title: 'Zero until told otherwise',
  kind: 'learner',
  sources: ['Gao 2012, Example 64'],
  order: 64,
  blurb: 'Pairs come in any order and some never come, yet guessing 0 for the unseen ones is enough.',
  statement: tex`The functions of [[finite-support|finite support]] are [[consistent|consistently partially learnable]] from [[incomplete-text|incomplete texts]].`,
  idea: 'The learner cannot tell a late pair from one that is left out, so it must not wait for either. It assumes 0 wherever it has heard nothing. Only a nonzero value can surprise it, and there are finitely many.',
  proof,
  notes: [
    { kind: 'rebuilt', text: 'The example is printed without a proof. The learner and its proof are ours.' },
  ],
  notable: 'a new nonzero pair',
  cost: 'Linear in the number of stages. Places and values may be at most 10,000,000.',
  parameters: { target: target('function'), text: pairText, omit: omitted },
  presets: [
    {
      name: 'a value left out',
      about: tex`The places come shuffled, and $4$ and $7$ never come. The last guess is wrong at $4$, and still extends the text.`,
      values: {
        target: '0, 3, 0, 0, 5, 0, 2, 0, 0, 0, 0, 1, (0)*',
        text: 'shuffled 7, blocks of 14',
        omit: '4, 7',
      },
      stages: 80,
      pointAt: 26,
    },
    {
      name: 'late, not left out',
      about: tex`The value at $4$ is held back until stage $40$. Until then the learner cannot tell this text from one that leaves it out.`,
      values: { text: 'shuffled 7, blocks of 14, delay 4 until 40', omit: '7' },
      stages: 120,
      pointAt: 48,
    },
    {
      name: 'infinite support',
      about: 'Outside the class the surprises never end. Every guess still fits the data, and none recurs.',
      values: { target: '(0, 0, 1)*' },
      stages: 80,
      pointAt: 20,
    },
  ],

  predict(values) {
    const isFinite = hasFiniteSupport(targetOf(values));
    if (isFinite === undefined)
      return 'Every guess fits the pairs seen. The guesses settle just if finitely many nonzero pairs come.';
    return isFinite
      ? 'The target has finite support, so the guesses settle on a total function that extends the text.'
      : 'The target has infinite support. Every guess fits the pairs seen, but none recurs.';
  },

  *construct(run, values) {
    const nextDatum = readPairs(run, values);
    const [mind, outputs, table] = [new SupportMind(run.machine), new Conjectures(run), new Table(run)];
    const cells = table.view({
      rows: { head: FIRST_GUESS, tail: 4 },
      columns: { head: PLACES },
      rowAxis: 'x =',
      rowLabel: () => '',
      marked: (x) => values.omit.has(x),
      key: [{ label: 'left out of the text', tone: 'accent', glyph: 'box' }],
    });
    const known = targetOf(values);
    run.show(
      {
        title: 'The pairs shown, and each new guess',
        caption: 'A new row starts only when a nonzero pair arrives.',
        view(look) {
          const grid = cells(look);
          if (grid.kind !== 'grid' || !known) return grid;
          const truth = upTo(PLACES).map((column) => {
            const text = String(targetAt(look, { reading: 'function', target: known }, column) ?? '?');
            return { row: TARGET, column, text, paint: look.paint('ink'), style: 'plain' as const };
          });
          return { ...grid, cells: [...truth, ...grid.cells] };
        },
      },
      {
        title: 'Guesses against time',
        caption: 'A guess that is dropped never returns.',
        view: outputLanes(outputs, { most: 5 }),
      },
    );
    table.head(TARGET, known ? 'target' : 'target unknown');
    table.head(SHOWN, 'shown');
    watchLearner(run, outputs, values);

    for (let row = FIRST_GUESS, before; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      const [x, y] = unpair(Math.max(0, datum));
      if (datum !== PAUSE && x < PLACES) table.write(SHOWN, x, y, 'ink', 'tint');
      const index = yield* mind.next(datum);
      outputs.add(index);
      const changed = index !== before;
      before = index;
      if (changed) {
        run.flag();
        table.head(row, hyp(index), index, `stage ${run.stage}`);
        for (const place of upTo(PLACES)) {
          const value = (yield* run.machine.phi(index, place))!;
          table.write(row, place, value, value > 0 ? index : 'grey', value > 0 ? 'tint' : 'plain');
        }
        row++;
      }
      yield changed && y > 0 ? run.at(proof.nonzero, x, y, index) : run.at(proof.same, datum, index);
    }
  },
});
