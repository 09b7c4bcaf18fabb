import { Diagram, Table, type Ink, type Run, type Shape } from '../../../kit/charts';
import { pad, smn, upTo, type Nat, type Work } from '../../../kit/mathematics';
import { grouped, hyp } from '../../../kit/words';
import { afterDiagonal, diagonal } from './kleene';
import { proof } from './proof';

const [P, F] = [0, 1];
const PLACES = 7;
const FIXED_POINTS = 3;

/** How e comes from v, by two routes that meet in one function. */
function square(v: number, e?: number, image?: Nat): Shape<Ink>[] {
  const box = (x: number, y: number, name: string, index: number): Shape<Ink> => ({
    shape: 'box',
    x,
    y,
    width: 3.4,
    height: 1.6,
    label: `${name} = ${index}`,
    ink: index,
    fill: 'tint',
  });
  const arrow = (label: string, ...points: [number, number][]): Shape<Ink> => ({
    shape: 'arrow',
    points,
    label,
    ink: 'ink',
  });
  const shapes = [box(3.3, 0.2, 'v', v)];
  if (e !== undefined) shapes.push(box(0.1, 4, 'e', e), arrow('d', [4, 1.8], [2, 4]));
  if (image === undefined) return shapes;
  const loop: Shape<Ink> = {
    shape: 'arrow',
    points: [
      [1.8, 5.6],
      [1.8, 7],
      [8.2, 7],
      [8.2, 5.6],
    ],
    label: 'e finds f(e), and runs it',
    ink: 'accent',
    dashed: true,
  };
  return [
    ...shapes,
    box(6.5, 4, 'f(e)', Number(image)),
    arrow('f', [3.5, 4.8], [6.5, 4.8]),
    arrow('v run on v', [6, 1.8], [8, 4]),
    loop,
  ];
}

/** Two silences are no agreement, and two different answers would refute the theorem. */
function report(run: Run, answers: (Nat | undefined)[][], steps: number): void {
  const both = answers.filter((pair) => !pair.includes(undefined));
  const [title, silent] = ['e and f(e) agree', answers.length - both.length];
  const within = `within ${grouped(steps)} steps`;
  if (both.some(([left, right]) => left !== right)) run.find(title, 'refuted', 'They give different values.');
  else if (both.length === 0)
    run.find(
      title,
      'unknown',
      `At no place have both answered ${within}. They may be undefined, or need more steps.`,
    );
  else
    run.find(
      title,
      'holds',
      `They agree at ${both.length} of the ${answers.length} places tried.${silent > 0 ? ` At the others, an answer is missing ${within}.` : ''}`,
    );
}

export function* construct(run: Run, { steps }: { steps: number }): Work<string> {
  const { machine } = run;
  const [table, picture] = [new Table(run), new Diagram(run)];
  run.show(
    {
      title: 'Programs and their values',
      caption:
        'Each row is a program, run on x = 0, 1, 2, …. A “?” has not answered within the steps allowed.',
      view: table.view({
        rows: { head: 4 + 2 * FIXED_POINTS },
        columns: { head: PLACES },
        columnAxis: 'x',
        rowLabel: () => '',
      }),
    },
    {
      title: 'Where the fixed point comes from',
      caption: 'Both routes from v reach f(e).',
      view: picture.view(10, 7.4),
    },
  );
  let rows = 0;
  const addRow = (index: number, note: string) => {
    run.featured.add(index);
    table.head(rows, hyp(index), index, note);
    return rows++;
  };
  function* evaluate(row: number, index: Nat, x: number, ink: Ink): Work<Nat | undefined> {
    const value = yield* machine.phi(index, x, steps);
    table.write(
      row,
      x,
      value ?? '?',
      value === undefined ? 'grey' : ink,
      value === undefined ? 'plain' : 'tint',
    );
    return value;
  }
  function* tabulate(index: number, note: string): Work {
    const row = addRow(index, note);
    for (const x of upTo(PLACES)) yield* evaluate(row, index, x, index);
  }

  let last = P;
  for (const a of [0, 1, 2]) {
    last = machine.claim(smn(P, a));
    yield* tabulate(last, `a = ${a}`);
    run.flag();
    yield run.at(proof.smn, a, last);
    yield run.endStage();
  }
  const padded = machine.claim(pad(last, 0));
  yield* tabulate(padded, 'padded');
  run.flag();
  yield run.at(proof.pad, last, padded);
  yield run.endStage();

  const D = machine.claim(diagonal());
  yield run.at(proof.diagonal, D);
  const answers: (Nat | undefined)[][] = [];
  let isTotal = true;
  let v = machine.claim(afterDiagonal(F));
  for (const k of upTo(FIXED_POINTS)) {
    if (k > 0) v = machine.claim(pad(v, 0));
    picture.draw(square(v));
    yield run.at(proof.compose, v);
    const e = machine.claim(smn(D, v));
    const row = addRow(e, 'e');
    picture.draw(square(v, e));
    run.flag();
    yield run.at(proof.fix, e, k);
    const image = yield* machine.phi(F, e, steps);
    if (image === undefined) table.head(rows++, 'f(e) has not answered', 'grey');
    else table.head(rows++, hyp(image), Number(image), 'f(e)');
    isTotal &&= image !== undefined;
    picture.draw(square(v, e, image));
    yield run.at(proof.image, e, image);
    for (const x of upTo(PLACES)) {
      const left = yield* evaluate(row, e, x, e);
      const right = image === undefined ? undefined : yield* evaluate(row + 1, image, x, e);
      answers.push([left, right]);
      report(run, answers, steps);
      if (x === PLACES - 1) run.flag();
      yield run.at(proof.run, x, left, right);
    }
    yield run.endStage();
  }
  return isTotal
    ? 'That makes three fixed points. Padding $v$ again would give as many more as you like.'
    : 'These are fixed points if $f$ answers on them. Give it more steps, or make it total.';
}
