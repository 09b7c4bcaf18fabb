import type { Look, Run } from '../../../kit/charts';
import { PeriodicSet, template, type Term, type Work } from '../../../kit/mathematics';
import { assess, caseFinding, Progress, type Finding } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { STEPS_PER_STAGE } from '../lib/halting-trap';
import type { Sprung } from '../lib/trap-duel';
import { COLUMNS, inColumns } from './learner';

/** The part of the small set that a conjecture has. */
const covered = template('covered part', (guess: number, e: number, d: number) => ({
  name: (nameOf) => `${nameOf(guess)} within the small set`,
  reading: 'set',
  *compute(x, machine) {
    return inColumns(x, e, d) ? yield* machine.phi(guess, x) : undefined;
  },
  exact(exactOf) {
    const [set, small] = [exactOf(guess), COLUMNS.small(e, d).exact!(exactOf)];
    return set instanceof PeriodicSet && small instanceof PeriodicSet
      ? small.combine(set, (a, b) => a && b)
      : undefined;
  },
}));

/** A free conjecture that overhangs overshoots only if it covers the small set. Its progress is how far it is seen to. */
export class Covering {
  private readonly progress: Progress;
  private readonly small: Term;
  private readonly part: Term;
  /** The least member of the small set that the conjecture has not been seen to have. */
  private next = -1;

  constructor(
    private readonly run: Run,
    private readonly e: number,
    private readonly sprung: Sprung,
  ) {
    [this.small, this.part] = [COLUMNS.small(e, sprung.d), covered(sprung.guess, e, sprung.d)];
    this.progress = new Progress(run);
    this.moveOn();
    const from = run.length;
    run.watch((look) => (look.step < from ? undefined : this.finding(look)));
  }

  *stage(): Work {
    const { run } = this;
    const steps = 4 * STEPS_PER_STAGE * (run.stage + 1);
    if ((yield* run.machine.phi(this.sprung.guess, this.next, steps)) !== undefined) this.moveOn();
  }

  private moveOn(): void {
    do this.next++;
    while (!inColumns(this.next, this.e, this.sprung.d));
    this.progress.reach(this.next);
  }

  private finding(look: Look): Finding {
    const { observer, judge } = look;
    const { guess, halts } = this.sprung;
    const standing = this.progress.standing(look.step);
    const { course, tip: x } = standing;
    const seen = `${hyp(guess)} overhangs, and covers the small set below $${x}$`;
    const soFar = `${seen}. It may yet stall.`;
    if (course === 'stuck') {
      const { answer } = observer.probe(guess, x, judge.budget(look).place);
      return caseFinding(standing, look, {
        soFar,
        text: `${hyp(guess)} has stalled: it has not listed $${x}$. If that lasts it does not cover the small set, and escapes the trap.`,
        doubt:
          typeof answer === 'number' ? `${hyp(guess)} does have $${x}$, but is slow to list it.` : undefined,
      });
    }
    // The judge asks for answers twice as far as the count has come, and as the place where a conjecture that watches e would stall.
    const standard = { reading: 'set', target: this.small, unread: true } as const;
    const { is, at } = assess(look, standard, observer.indexOf(this.part), 4 * Math.max(x, 3 * halts));
    return caseFinding(standing, look, {
      soFar,
      text: `${seen}. If that goes on, $N$ has overshot it.`,
      doubt:
        is === 'right'
          ? undefined
          : `${seen}, but ${is === 'wrong' ? 'lacks' : 'has not been seen to have'} $${at}$.`,
    });
  }
}
