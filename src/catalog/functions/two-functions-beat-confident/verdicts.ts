import { Variable, type Followed, type Look } from '../../../kit/charts';
import { attempt, Examiner, upTo, type Learner, type Sequence } from '../../../kit/mathematics';
import { Progress, tooEarly, type Result } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { TRIES_PER_STAGE, type adversary } from './adversary';

/** How large a value, and how long a run of one value, the judge tries ahead of the search. */
const AHEAD = 64;

/** The construction for one τ. Its level is the number of returns. */
interface Attempt {
  tau: Sequence;
  guess: number;
  indices: number[];
  progress: Progress;
  /** The functions whose search is open, as far as they are written. */
  open: Variable<Sequence[]>;
}

/** The search takes exponential time to reach a large value or a long run. Returns the length plus sum of such a way back. */
function wayBack(look: Look, learner: Learner, values: Sequence, guess: number): number | undefined {
  if (learner.interviewed) return undefined;
  const { observer, judge } = look;
  return observer.memo(values, `${guess} ${judge.scrutiny}`, () => {
    const examiner = observer.memo(wayBack, learner, () => new Examiner(learner, observer.machine));
    const extensions = upTo(AHEAD * judge.scrutiny).flatMap((n) =>
      [[n], ...[0, 1, 2].map((value) => upTo(n + 1).map(() => value))].map((items) => ({
        items,
        size: items.reduce((sum, value) => sum + value + 1, 0),
      })),
    );
    function* first() {
      for (const { items, size } of extensions.sort((a, b) => a.size - b.size))
        if ((yield* examiner.ask(values.concat(items))) === guess) return size;
      return undefined;
    }
    return attempt(first(), 16 * judge.budget(look).place.steps);
  });
}

function caseOf(look: Look, learner: Learner, attempts: Attempt[]): Result {
  const standings = attempts
    .map((each) => ({ ...each, ...each.progress.standing(look.step) }))
    .sort((a, b) => b.tip - a.tip);
  const rising = standings.find(({ course }) => course === 'rising');
  if (rising) {
    const [f, g] = rising.indices.map((index) => hyp(index));
    return {
      status: 'provisional',
      course: 'rising',
      text: `$M$ has returned to ${hyp(rising.guess)} ${plural(rising.tip, 'time')} on both ${f} and ${g}. If that goes on, it fails on one.`,
    };
  }
  for (const { open, guess, since, tau } of standings) {
    const sizes = (open.at(look.step) ?? []).map((values) => wayBack(look, learner, values, guess));
    if (sizes.length === 0 || sizes.includes(undefined)) continue;
    const size = Math.max(...(sizes as number[]));
    const stage = since + Math.ceil(2 ** size / TRIES_PER_STAGE) + 1;
    return {
      status: 'early',
      course: 'early',
      text: tex`For $\tau = ${tau.name(tex`\,`)}$ there is a way back to ${hyp(guess)}. The search finds one within $2^{${size}}$ tries, at ${TRIES_PER_STAGE} a stage.`,
      until: stage <= 100 * (look.stage + 1) ? Math.max(stage, 2 * look.stage) : undefined,
    };
  }
  if (standings.some(({ course }) => course === 'early'))
    return tooEarly(
      tex`The best $\tau$ has had ${plural(standings[0].tip, 'return')}. Neither returns nor a standstill have lasted.`,
      look,
    );
  const since = Math.max(...standings.map((each) => each.since));
  const size = Math.floor(Math.log2(TRIES_PER_STAGE * Math.max(1, look.stage - since - 1)));
  return {
    status: 'searching',
    course: 'stuck',
    harder: true,
    until: 2 * look.stage,
    text: tex`Since stage ${grouped(since)} each $\tau$ has a search open, past all extensions of length plus sum up to ${size}. If these never end, no $\tau$ given is good.`,
  };
}

export function giveVerdicts(duel: Followed<typeof adversary>, learner: Learner): void {
  const { run } = duel;
  const attempts: Attempt[] = [];
  duel.on({
    split: (fields) => attempts.push({ ...fields, progress: new Progress(run), open: new Variable(run) }),
    open({ k, twins }) {
      const searching = twins.filter(({ found }) => !found).map(({ values }) => values);
      if (searching.length !== attempts[k].open.at()?.length) attempts[k].open.set(searching);
    },
    extend({ k, returns }) {
      const { progress, open } = attempts[k];
      progress.reach(returns);
      if (open.at()?.length) open.set([]);
    },
  });
  run.watch((look) => (look.stage < 1 ? undefined : { title: 'case', ...caseOf(look, learner, attempts) }));
}
