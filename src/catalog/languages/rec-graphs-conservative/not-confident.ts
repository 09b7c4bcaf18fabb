import { Bars, Variable, type Run, type TreeView, type Viewer } from '../../../kit/charts';
import { Examiner, upTo, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress, type Cases } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import { proof } from './proof';

const QUESTIONS_PER_STAGE = 4;
const DEPTH_SHOWN = 16;
/** So many last values of α are drawn. */
const ALPHA_SHOWN = 8;
const FIRST_LONG_ALPHA = 16;

/** The k-th nonempty binary string, from 0. */
const bitsOf = (k: number): number[] => Array.from((k + 2).toString(2).slice(1), Number);

/** A path that ends in its latest return, and how many extensions of it have been tried. */
interface Branch {
  readonly path: Sequence;
  readonly returns: number;
  readonly tried: number;
}

/** A guess that N can always be steered back to N(α) above α. */
interface Attempt {
  readonly alpha: Sequence;
  readonly guess: number;
  readonly branches: readonly Branch[];
  /** The stage at which it was first tried, and the last at which its score rose. */
  readonly born: number;
  readonly rose: number;
}

const score = ({ branches }: Attempt) => Math.min(...branches.map(({ returns }) => returns));

const extent = ({ branches }: Attempt) => Math.min(...branches.map(({ path }) => path.length));

interface Field {
  /** The attempt with the best score, and the one that has risen last. */
  best: Attempt;
  lively: Attempt;
  tried: number;
  longest: number;
}

/** The level is the best score. */
const casesOf = (fields: Variable<Field>): Cases => ({
  rising: (_, look) =>
    `${hyp(fields.at(look.step)!.best.guess)} keeps returning on two different functions. If that goes on, it recurs on both, and is wrong for one.`,
  stuck(_, look) {
    const { tried, longest } = fields.at(look.step)!;
    return tex`On none of ${tried} strings $\alpha$, up to length ${longest}, has a way been found to keep steering $N$ back. If there is no such $\alpha$, $N$ is not confident.`;
  },
  doubt({ course }, look) {
    const { best, lively } = fields.at(look.step)!;
    if (course === 'rising')
      return 2 * best.born > look.stage
        ? tex`The best $\alpha$ has been tried only since stage ${best.born}.`
        : undefined;
    return lively.rose < look.stage - 1 || extent(lively) <= extent(best)
      ? undefined
      : tex`$N$ has just been steered back to ${hyp(lively.guess)} above another $\alpha$.`;
  },
});

function twins(fields: Variable<Field>, answers: ReadonlyMap<Sequence, number>): Viewer {
  return (look) => {
    const nodes: TreeView['nodes'] = [{ parent: -1, depth: 0, paint: { tone: 'grey' }, state: 'live' }];
    const attempt = fields.at(look.step)?.best;
    const first = Math.max(0, (attempt?.alpha.length ?? 0) - ALPHA_SHOWN);
    const places = new Map<Sequence, number>();
    for (const { path, returns } of attempt?.branches ?? []) {
      const depth = Math.min(path.length, attempt!.alpha.length + DEPTH_SHOWN);
      for (let length = first + 1, node = path.prefix(first); length <= depth; length++) {
        const parent = places.get(node) ?? 0;
        node = node.append(path.at(length - 1));
        if (places.has(node)) continue;
        const isReturn = length >= attempt!.alpha.length && answers.get(node) === attempt!.guess;
        places.set(node, nodes.length);
        nodes.push({
          parent,
          depth: length - first,
          edge: String(node.last),
          paint: look.paint(isReturn ? attempt!.guess : 'grey'),
          ring: isReturn,
          label: length === depth ? plural(returns, 'return') : node === attempt!.alpha ? 'α' : undefined,
          state: 'live',
        });
      }
    }
    const label = attempt ? `N says ${look.title(attempt.guess)}` : 'N returns';
    return {
      kind: 'tree',
      axis: first > 0 ? `places past ${first}` : 'place',
      nodes,
      key: [{ label, tone: 'ink', glyph: 'ring' }],
    };
  };
}

export function* refuteConfidence(run: Run, opponent: Learner): Work {
  const { machine } = run;
  const learner = new Examiner(opponent, machine);
  const answers = new Map<Sequence, number>();
  const [fields, scores] = [new Variable<Field>(run), new Bars(run)];
  const progress = new Progress(run, casesOf(fields));
  run.tape.label = 'above α0';
  run.show(
    {
      title: 'One guess, steered back to on two functions',
      caption: 'The paths part after α. Their first values are drawn.',
      view: twins(fields, answers),
    },
    {
      title: 'The candidates for α',
      caption: 'Each is scored by the branch with fewer returns.',
      view: scores.view({ axis: 'returns', reach: 5 }),
    },
  );

  function* ask(path: Sequence): Work<number> {
    return answers.set(path, yield* learner.ask(path)).get(path)!;
  }

  /** Tries one more extension of the branch that lags. */
  function* steer(attempt: Attempt): Work<Attempt> {
    const side = attempt.branches.findIndex(({ returns }) => returns === score(attempt));
    const { path, returns, tried } = attempt.branches[side];
    const longer = path.concat(bitsOf(tried));
    const isBack = (yield* ask(longer)) === attempt.guess;
    const branch = isBack
      ? { path: longer, returns: returns + 1, tried: 0 }
      : { path, returns, tried: tried + 1 };
    const next = { ...attempt, branches: attempt.branches.with(side, branch) };
    return score(next) > score(attempt) ? { ...next, rose: run.stage } : next;
  }

  const attempts: Attempt[] = [];
  function* admit(bits: number[]): Work {
    const alpha = machine.empty.concat(bits);
    const branches = [0, 1].map((bit) => ({ path: alpha.append(bit), returns: 0, tried: 0 }));
    attempts.push({ alpha, guess: yield* ask(alpha), branches, born: run.stage, rose: -1 });
  }

  for (let shown, short = 0, long = FIRST_LONG_ALPHA; ; yield run.endStage()) {
    if (short ** 2 <= 4 * run.stage) yield* admit(bitsOf(short++));
    // In binary order, a learner that settles after n values would be met after 4ⁿ stages.
    if (run.stage === long) {
      yield* admit(upTo(long).map((x) => x % 2));
      long *= 2;
    }
    for (const [k, before] of attempts.entries()) {
      for (let asked = 0; asked < QUESTIONS_PER_STAGE; asked++) attempts[k] = yield* steer(attempts[k]);
      if (attempts[k].rose === run.stage || !scores.bars.get(k))
        scores.set(k, {
          label: `α = ${before.alpha.name('')}`,
          ink: before.guess,
          value: score(attempts[k]),
        });
    }
    const best = attempts.reduce((leader, attempt) => (score(attempt) > score(leader) ? attempt : leader));
    const [left, right] = best.branches;
    const lively = attempts.reduce((last, attempt) => (attempt.rose > last.rose ? attempt : last));
    const longest = Math.max(...attempts.map(({ alpha }) => alpha.length));
    fields.set({ best, lively, tried: attempts.length, longest });
    run.tape.show(left.path);
    if (score(best) > 0) run.featured.add(best.guess);
    if (shown !== (shown = best.alpha) || best.rose === run.stage) run.flag();
    progress.reach(score(best));
    yield run.at(proof.steer, best.alpha.name('', 40), best.guess, left.returns, right.returns);
  }
}
