import type { Followed, Look } from '../../../kit/charts';
import { PeriodicSet, template } from '../../../kit/mathematics';
import { assess, caseFinding, type Finding, type Progress } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import type { Sprung } from '../lib/halting-trap/adversary';
import { memberAbove, type adversary } from './adversary';
import { inColumns, THREE_COLUMNS } from './columns';

/** The part of the small set that a conjecture has. */
const covered = template('covered part', (guess: number, e: number, d: number) => ({
  name: (nameOf) => `${nameOf(guess)} within the small set`,
  reading: 'set',
  *compute(x, machine) {
    return inColumns(x, e, d) ? yield* machine.phi(guess, x) : undefined;
  },
  exact(exactOf) {
    const set = exactOf(guess);
    const small = THREE_COLUMNS.small(e, d).exact!(exactOf);
    return set instanceof PeriodicSet && small instanceof PeriodicSet
      ? small.combine(set, (a, b) => a && b)
      : undefined;
  },
}));

/** The level is the least member of the small set that the conjecture has not been seen to have. */
function coveringCase(look: Look, progress: Progress, { e, d, guess, halts }: Sprung): Finding {
  const { observer, judge } = look;
  const standing = progress.standing(look.step);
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
  const standard = { reading: 'set', target: THREE_COLUMNS.small(e, d), unread: true } as const;
  const part = observer.indexOf(covered(guess, e, d));
  const { is, at } = assess(look, standard, part, 4 * Math.max(x, 3 * halts));
  return caseFinding(standing, look, {
    soFar,
    text: `${seen}. If that goes on, $M'$ has overshot it.`,
    doubt:
      is === 'right'
        ? undefined
        : `${seen}, but ${is === 'wrong' ? 'lacks' : 'has not been seen to have'} $${at}$.`,
  });
}

/** What an overhang shows about M′. */
export function judgeOverhang(duel: Followed<typeof adversary>, isFree: boolean): void {
  const { run } = duel;
  const progress = duel.progress();
  duel.on({
    halt(sprung) {
      const { e, d, guess } = sprung;
      if (isFree) {
        const from = run.length;
        progress.reach(memberAbove(-1, sprung));
        run.watch((look) => (look.step < from ? undefined : coveringCase(look, progress, sprung)));
      } else
        run.find(
          'case',
          'refuted',
          tex`$M'$ is not conservative: ${hyp(guess)} names a member of the class and overhangs, so that member properly contains $\{${e}\} \oplus [0, ${d}] \oplus \mathbb N$.`,
        );
    },
  });
}
