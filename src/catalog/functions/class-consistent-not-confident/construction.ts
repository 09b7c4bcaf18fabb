import { Conjectures, type Look, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { PadFilter, PeriodicSet } from '../../../kit/mathematics';
import type { PeriodicSequence, Term, Work } from '../../../kit/mathematics';
import { CLASS_CONSISTENT, monitor, PARTIAL, unlessStalled } from '../../../kit/verdicts';
import { tex } from '../../../kit/words';
import { PatchingMind } from './learner';
import { Picture } from './picture';
import { proof } from './proof';
import { Tabulation } from './tabulation';
import { completion, inputOf, rivalOf } from './triangle';
import { Settling } from './waits';

/** θ(x) takes about x² steps. */
const CHART_STEPS = 4_000_000;

interface Setup {
  set: Term;
  shelf: Term[];
  text: TextPlan;
  filling: PeriodicSequence;
  ahead: number;
  steps: number;
}

/** W_d for the d that the text opens with, where it is known outright. */
export function exactSet({ set, shelf, text }: Setup): PeriodicSet | undefined {
  const d = text.kind === 'typed' ? [...text.opening, ...text.cycle][0] : 0;
  const exact = [set, ...shelf][d]?.exact?.(() => undefined);
  return exact instanceof PeriodicSet ? exact : undefined;
}

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource(
    'function',
    values.text,
    completion(0, values.steps, values.filling, values.ahead),
  );
  const nextDatum = run.read(source);
  const [mind, filter, outputs] = [
    new PatchingMind(machine, values.steps),
    new PadFilter(machine),
    new Conjectures(run),
  ];
  const set = exactSet(values);
  const picture = new Picture(run, outputs, set && (set.isCofinite ? 'cofinite' : 'coinfinite'));
  run.chartSteps = CHART_STEPS;
  if (values.text.kind === 'generated')
    run.find(
      'target',
      'provisional',
      tex`It is $\theta$, with cells that stay blank for long taken as holes.`,
    );

  let outsideFrom = Infinity;
  const table = new Tabulation((x, value, datum) => {
    if (outsideFrom < Infinity) return;
    outsideFrom = run.length;
    const advice = values.text.kind === 'generated' ? ' The look-ahead was too short for that cell.' : '';
    run.flag();
    run.find(
      'target',
      'refuted',
      tex`$\theta(${x}) = ${value}$ but $f(${x}) = ${datum}$, so $f$ is outside the class.${advice}`,
    );
  });
  const settling = set?.isCofinite ? new Settling(run, outputs, set.exceptions) : undefined;
  const inClass = ({ step }: Look) => (step >= outsideFrom || set?.isCofinite === false ? false : undefined);
  run.check(outputs, source, [CLASS_CONSISTENT], { inClass, standIn: (row) => table.standIn(row) });
  const partial = monitor(PARTIAL, outputs, source, { inClass, waits: (look) => settling?.waitAt(look) });
  run.watch(
    unlessStalled(partial, (look) => {
      if (look.step < outsideFrom) return settling?.pending(look);
      // The findings above have said where the target leaves θ.
      const found = partial(look)!;
      return found.because ? { ...found, text: found.because } : undefined;
    }),
  );

  for (let n = 0; ; n++, yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    if (n > 0 && mind.triangle.values[n] === undefined) picture.datum(n, datum);
    const guess = yield* mind.next(datum);
    const { writes, moves, patches } = mind.latest;
    table.read(datum);
    if (n === 0) table.settle(0, datum);
    for (const { column, row, value } of writes) table.settle(inputOf(column, row), value);
    // A marker never comes back down, so a blank that it leaves gets 0 when it is next visible.
    for (const { column, from } of moves) table.settle(inputOf(column, from), 0);
    settling?.note(mind.triangle, writes, moves);

    picture.reveal(n + 1, mind.triangle.gaps);
    const zeros = writes.filter((write) => !write.diagonal);
    for (const write of zeros) picture.write(write);
    yield run.at(proof.reveal, n + 1, datum, zeros.length);

    for (const write of writes.filter(({ diagonal }) => diagonal)) {
      picture.write(write);
      yield run.at(proof.diagonalise, write.column, write.row, rivalOf(machine, write.column), write.value);
    }

    const [least, ...pushed] = moves;
    if (least) {
      for (const move of moves) picture.move(move);
      if (pushed.length === 0) yield run.at(proof.move, least.column, least.to, least.gaps);
      else {
        run.flag();
        yield run.at(
          proof.move,
          least.column,
          least.to,
          least.gaps,
          pushed.map((move) => move.column),
        );
      }
    }

    const { index } = filter.pass(guess);
    outputs.add(index);
    table.add(guess, patches);
    if (!least) yield run.at(proof.idle, index);
    else {
      // With its left neighbour at rest, it is the lowest marker that still climbs.
      const next = mind.triangle.columns[least.column - 1];
      if (next.row <= next.top) run.flag();
      picture.patch(least.column);
      yield run.at(proof.patch, least.column, patches!.length / 2, index);
    }
  }
}
