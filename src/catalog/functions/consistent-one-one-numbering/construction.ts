import { outputLanes } from '../../../core/channels/conjecture-views';
import { Conjectures } from '../../../core/channels/conjectures';
import { above } from '../../../core/channels/stack';
import type { Learner } from '../../../core/learning/learner';
import { PadFilter, padFiltered } from '../../../core/learning/pad-filter';
import type { Work } from '../../../core/machine/computation';
import type { Term } from '../../../core/machine/term';
import { plural } from '../../../core/notation';
import { TEXT_ENDS } from '../../../core/run/run';
import type { Run } from '../../../core/run/run';
import type { TextPlan } from '../../../core/texts/parse-text';
import { textSource } from '../../../core/texts/text';
import { History } from '../../../core/trace/history';
import { Numbering } from './numbering';
import type { Row } from './numbering';
import { rowsView } from './picture';
import { proof } from './proof';

export interface Setup {
  opponent: Learner;
  target: Term;
  text: TextPlan;
  shelf: Term[];
  rows: 'repaired' | 'as printed';
  steps: number;
}

/** Besides the text, M′ reads this many programs of the shelf. */
const SIDE_TEXTS = 3;

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const shelved = source.target && values.shelf.length;
  const nextDatum = run.read(source, shelved);
  const [mind, filter] = [values.opponent.start(machine), new PadFilter(machine)];
  const sides = values.shelf
    .slice(0, SIDE_TEXTS)
    .map((_, e) => ({ e, x: 0, mind: padFiltered(values.opponent).start(machine) }));
  const numbering = new Numbering(machine, values.opponent);
  const offer = (a: number, e: number | undefined) =>
    numbering.offer(a, values.rows === 'repaired' ? a : (e ?? a));
  const [theirs, outputs, listed] = [
    new Conjectures(run, 'opponent'),
    new Conjectures(run),
    new History<number, Row>(run),
  ];
  run.show(
    {
      title: 'The one-one numbering',
      caption: 'Rows that are cut from one function end in different places.',
      view: rowsView(listed, outputs),
    },
    {
      title: 'M and M′ on the text',
      caption: 'The row of a guess grows only where M′ makes that guess.',
      view: above(['M', outputLanes(theirs, { most: 2 })], ['M′', outputLanes(outputs, { most: 2 })]),
    },
  );
  run.check(outputs, source, ['class consistent', 'partial'], { of: 'M′' });

  for (let refuted = false; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const guess = yield* mind.next(datum);
    const a = filter.pass(guess).index;
    theirs.add(guess);
    outputs.add(a);
    offer(a, shelved);
    yield run.at(proof.guess, run.stage, datum, a);

    for (const side of sides) {
      const value = yield* machine.phi(side.e, side.x, values.steps * (run.stage + 1));
      if (typeof value !== 'number') continue;
      side.x++;
      offer(yield* side.mind.next(value), side.e);
    }

    for (const row of numbering.rows) {
      const isNew = row.place === undefined;
      if (!(yield* numbering.grow(row, values.steps))) continue;
      listed.set(row.place!, { ...row });
      if (!refuted) {
        const twins = numbering.twins();
        const names = twins?.map(({ place }) => `$f_{${place}}$`).join(' and ');
        refuted =
          twins !== undefined && (yield* numbering.closed(twins[0])) && (yield* numbering.closed(twins[1]));
        if (refuted)
          run.find('one-one', 'refuted', `${names} are the same finite function, and neither can grow.`);
        else if (twins) run.find('one-one', 'unsettled', `${names} are the same so far.`);
        else
          run.find(
            'one-one',
            'holds',
            `${plural(listed.size(Infinity), 'row')} compared: no two are the same.`,
          );
      }
      if (isNew) run.flag();
      yield isNew
        ? run.at(proof.list, row.a, row.values.length, row.place!)
        : run.at(proof.grow, row.a, row.values.length);
    }
  }
}
