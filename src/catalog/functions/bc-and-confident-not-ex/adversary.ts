import { Curves, Table, Variable, type Run } from '../../../kit/charts';
import { KeyLog, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress, type Cases } from '../../../kit/verdicts';
import { plural, tex } from '../../../kit/words';
import { doubtOfEscapes } from '../lib/large-guess';
import { PatientExaminer } from '../lib/patient-examiner';
import { FILLINGS, holeAt, holeCharts, type Hole } from './charts';
import { fillingOf } from './filling';
import { proof } from './proof';

/** Each filling of a hole is read with all its zeros at every stage, so one hole costs the cube of this. */
export const MOST_ZEROS = 150;

/** The level is the number of holes closed. `closers` has the guess that closed each. */
const casesOf = (holes: Variable<Hole>, closers: KeyLog<number>): Cases => ({
  rising: ({ tip }) =>
    tex`${plural(tip, 'hole has', 'holes have')} closed. If all do, $\varphi_e$ is total and $N$ does not converge on it.`,
  stuck(_, look) {
    const { k, zeros } = holeAt(holes, look);
    return tex`The hole at $${k}$ has stayed for ${plural(zeros, 'zero')}, with the fillings up to $${zeros}$. If it stays for good, $N$ is wrong on some filling.`;
  },
  doubt: ({ course, tip }, look) =>
    course === 'rising' ? doubtOfEscapes(closers.recurring(tip), holeAt(holes, look).k) : undefined,
});

export function* movingHole(run: Run, learner: Learner): Work<string> {
  const own = run.ownIndex('e', { reading: 'function' });
  const opponent = new PatientExaminer(run, learner, proof.waiting);
  const [cells, heights, holes] = [new Table(run), new Curves(run), new Variable<Hole>(run)];
  run.show(...holeCharts(cells, heights, holes));
  const closers = new KeyLog<number>();
  const progress = new Progress(run, casesOf(holes, closers));
  run.watch(fillingOf(holes, progress));
  function write(x: number, value: number, filled = false) {
    own.write(x, value);
    cells.write(0, x, value, filled ? 'good' : 'ink', filled ? 'solid' : 'plain');
  }

  let text = run.machine.empty.append(own.index);
  write(0, own.index);
  run.tape.show(text);
  for (let closed = 0; ; closed++) {
    const k = text.length;
    /** σ t 0^s, for each t ≤ s. */
    const fillings: Sequence[] = [];
    cells.write(0, k, '↑', 'warn', 'frame');
    if (closed === 0) yield run.at(proof.start, own.index);
    for (let s = 0, lasting = false; text.length === k; s++) {
      if (s > MOST_ZEROS)
        return `One hole is followed for ${MOST_ZEROS} zeros, and the one at $${k}$ is still open. It may yet close.`;
      yield run.endStage();
      holes.set({ k, zeros: s });
      if (s > 0) write(k + s, 0);
      for (const t of fillings.keys()) fillings[t] = fillings[t].append(0);
      fillings.push(text.append(s).concat(Array<number>(s).fill(0)));
      let [t, most] = [-1, 0];
      while (most <= k && ++t <= s) {
        const guess = yield* opponent.ask(fillings[t]);
        most = Math.max(most, guess);
        if (t < FILLINGS)
          cells.write(t + 1, k + s, guess, guess > k ? 'good' : 'grey', guess > k ? 'tint' : 'plain');
      }
      heights.add('guess', most);
      heights.add('hole', k);
      if (most > k) {
        closers.add(most);
        progress.reach(closed + 1);
      } else if (!lasting && (lasting = progress.standing().course === 'stuck')) run.flag();
      else if (!lasting && s === MOST_ZEROS)
        run.find(
          'case',
          'unknown',
          `After ${plural(closed, 'closed hole')}, the one at $${k}$ has outlasted the ${MOST_ZEROS} zeros that are followed.`,
        );
      yield run.at(proof.probe, k, s, most);
      if (most <= k) continue;
      write(k, t, true);
      run.tape.show((text = fillings[t]));
      run.flag();
      yield run.at(proof.close, k, t, text.length);
    }
  }
}
