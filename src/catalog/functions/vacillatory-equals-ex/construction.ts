import { above, Conjectures, outputLanes, Table, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS } from '../../../kit/entry';
import { upTo, type Learner, type Work } from '../../../kit/mathematics';
import { EX, VAC, type TextSource } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { Survivors, type Answer } from './learner';
import { proof } from './proof';
import { strikes } from './waits';

const COLUMNS = 14;

export function* construct(run: Run, source: TextSource, learner: Learner, steps: number): Work<string> {
  const nextDatum = run.read(source);
  const [mind, survivors] = [learner.start(run.machine), new Survivors(run.machine, steps)];
  const [guesses, outputs, cells] = [new Conjectures(run, 'opponent'), new Conjectures(run), new Table(run)];
  const rows = new Map<number, number>();
  const lastRow = new Variable<number>(run);
  run.show(
    {
      title: 'M’s guesses against the data',
      caption: 'A guess stays in S while it is right or silent. The survivors fill each other’s gaps.',
      view: cells.view({
        rows: (look) => {
          const last = lastRow.at(look.step) ?? 0;
          return [
            ...new Set([...upTo(Math.min(last + 1, 8)), ...upTo(3).map((i) => Math.max(0, last - 2 + i))]),
          ];
        },
        columns: { head: COLUMNS },
        rowAxis: 'x =',
        key: [
          { label: 'right', tone: 'faint', glyph: 'box' },
          { label: 'wrong', tone: 'bad', glyph: 'box' },
          { label: 'blank: no answer so far', tone: 'grey' },
        ],
      }),
    },
    {
      title: 'Outputs',
      caption: 'M may hop between lanes for ever. N changes lane only when S changes.',
      view: above(['M', outputLanes(guesses, { most: 6 })], ['N', outputLanes(outputs, { most: 5 })]),
    },
  );
  const assumes = run.check(guesses, source, [VAC], { of: 'M' });
  run.check(outputs, source, [EX], { of: 'N', assumes, waits: strikes(outputs, source, steps) });
  cells.head(0, 'f');

  const agreed = new Map<number, Answer[]>();
  function show(answer: Answer): void {
    const { e, x, value, wrong } = answer;
    const row = rows.get(e)!;
    if (x < COLUMNS) cells.write(row, x, value, wrong ? 'bad' : e, wrong ? 'solid' : 'tint');
    if (!wrong && x < COLUMNS) agreed.get(e)!.push(answer);
    if (!wrong) return;
    for (const earlier of agreed.get(e)!) cells.write(row, earlier.x, earlier.value, 'grey', 'struck');
    cells.head(row, hyp(e), 'grey', `out at ${x}`);
  }

  for (let n = 0, last = -1; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const guess = yield* mind.next(datum);
    const fresh = survivors.admit(datum, guess);
    guesses.add(guess);
    if (n < COLUMNS) cells.write(0, n, datum);
    if (fresh) {
      rows.set(guess, rows.size + 1);
      agreed.set(guess, []);
      lastRow.set(rows.size);
      cells.head(rows.size, hyp(guess), guess, 'in S');
      if (rows.size < 7) run.featured.add(guess);
      run.flag();
    }
    yield run.at(proof.collect, n, datum, guess, Number(fresh));

    for (const answer of yield* survivors.test()) {
      show(answer);
      if (!answer.wrong) continue;
      run.flag();
      yield run.at(proof.strike, answer.e, answer.x, answer.value, survivors.steps);
    }
    const index = survivors.conjecture();
    outputs.add(index);
    yield run.at(proof.mix, survivors.members.length, index, Number(index !== last));
    last = index;
  }
}
