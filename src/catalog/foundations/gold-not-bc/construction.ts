import { Conjectures, Curves, Oracle, Variable, type Look, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { Progress, type Cases } from '../../../kit/verdicts';
import { hyp, subscript, tex } from '../../../kit/words';
import { GoldAdversary, type Turn } from './adversary';
import { proof } from './proof';
import { staircase } from './staircase';

export const STEPS_PER_STAGE = 20;

const omissions = ({ next, omits }: Turn) => next - 1 + Number(omits);

/** The level is the greatest number shown. */
const CASES: Cases = {
  stuck: ({ level, since }) =>
    `Since stage ${since} the text has not lastingly got past $${level}$: the conjectures keep turning out to contain $${level + 1}$. If that lasts, $N$ fails on a finite set.`,
  rising: ({ level }) =>
    tex`The text is climbing: $N$ has left out each number up to $${level}$ before it came, and those answers have stood. If that goes on, it fails on $\mathbb N$.`,
};

/** The judge may wait longer than the adversary has, and see an omission that is going to be taken back. */
function hasty(look: Look, turns: (Turn | undefined)[]): string | undefined {
  const { place } = look.judge.budget(look);
  const turn = turns.find(
    (each) => each?.omits && typeof look.observer.probe(each.guess, each.next, place).answer === 'number',
  );
  return (
    turn && `${hyp(turn.guess)} does contain $${turn.next}$, only late. The text will be taken back to there.`
  );
}

export function* construct(run: Run, { opponent }: { opponent: Learner }): Work {
  const adversary = new GoldAdversary(opponent, run.machine);
  const [outputs, errors, oracle] = [new Conjectures(run), new Curves(run), new Oracle(run, 'K')];
  const [turns, oldest] = [new Variable<Turn>(run), new Variable<Turn | undefined>(run)];
  const progress = new Progress(run, {
    ...CASES,
    doubt: ({ course }, look) =>
      course === 'rising' ? hasty(look, [oldest.at(look.step), turns.at(look.step)]) : undefined,
  });
  run.show(
    {
      title: 'Each conjecture against the next number',
      caption: 'A column is one conjecture. The staircase rises only after a ✕.',
      view: staircase(turns),
    },
    {
      title: 'Wrong conjectures',
      caption: 'One of the two counts grows without bound, and the text is for that set.',
      view: errors.view({ y: { label: 'errors' } }),
    },
    {
      title: 'Questions to K',
      caption: 'A “no” only means “not yet”, and may be retracted.',
      view: oracle.questions(4),
    },
  );
  errors.declare('all', { label: 'for ℕ', ink: 'bad', stroke: 'step' });
  errors.declare('finite', { label: 'for the data', ink: 'accent', stroke: 'step' });

  function record(turn: Turn): void {
    const { guess, next, omits } = turn;
    turns.set(turn);
    if (oldest.at() !== adversary.oldestOmission) oldest.set(adversary.oldestOmission);
    oracle.answer(`${guess} ${next}`, `${next} ∈ W${subscript(guess)}?`, omits ? 'no' : 'yes');
    errors.add('all', omissions(turn));
    errors.add('finite', turn.overshoots);
    progress.reach(next - 1);
  }

  for (; ; yield run.endStage()) {
    const steps = STEPS_PER_STAGE * (run.stage + 1);
    const mended = yield* adversary.retract(steps);
    if (mended) {
      const dropped = turns.at()!.input.length - mended.input.length;
      run.tape.show(mended.input);
      record(mended);
      run.flag();
      yield run.at(proof.retract, mended.guess, mended.next, dropped);
      continue;
    }
    const turn = yield* adversary.extend(steps);
    run.tape.show(turn.input);
    outputs.add(turn.guess);
    yield run.at(proof.show, turn.input.last, turn.guess);

    record(turn);
    if (turn.overshoots < 2) run.flag();
    if (turn.omits) yield run.at(proof.advance, turn.guess, turn.next, steps);
    else yield run.at(proof.stay, turn.guess, turn.next);
  }
}
