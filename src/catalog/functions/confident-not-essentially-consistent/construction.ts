// The trunk and the branches for one index e. They depend on e alone, so a learner can simulate them.
import type { Run } from '../../../kit/charts';
import { Examiner, Fault, type Sequence, type Work } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { escapeOrCollide, type Outcome } from '../lib/escape-or-collide';
import { patiently } from '../lib/patient-examiner';
import { learnerAt } from './program';
import { MistakeSearch, type Mistake } from './search';

/** φ, and fixed points in it. It gives no access to a text or a target. */
export type Numbering = Pick<Run, 'machine' | 'ownIndex'>;

export type Written = ReturnType<Run['ownIndex']>;

/** Branch k has taken one more value, and the search has had a turn. */
export interface Growth extends Outcome {
  is: 'growth';
  k: number;
  text: Sequence;
  branch: number;
  examined: number;
  /** If the search has found one, it is σ_{k+1}. */
  mistake?: Mistake;
}

export type Stage =
  Growth | { is: 'silence'; input: Sequence; steps: number } | { is: 'fault'; fault: Fault };

/** Every copy for one e does the same, so all write the same fixed points. A run has only one e. */
export class Construction {
  readonly trunk: Written;
  /** The latest branch, which continues σₖ. */
  branch!: Written;
  k = -1;
  private sigma!: Sequence;
  private readonly examiner: Examiner;
  private readonly work = this.stages();
  private ended: Stage | undefined;

  constructor(
    private readonly numbering: Numbering,
    e: number,
  ) {
    const { machine } = numbering;
    this.examiner = new Examiner(learnerAt(e, machine), machine);
    this.trunk = numbering.ownIndex('g(e)', { reading: 'function', about: 'The union of the strings σₖ.' });
    this.extendTo(machine.empty.append(e));
  }

  /** One stage. It ends whatever program e does. */
  *next(): Work<Stage> {
    if (this.ended?.is !== 'fault') this.ended = undefined;
    while (!this.ended) yield this.resume();
    return this.ended;
  }

  private resume() {
    try {
      return this.work.next().value;
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.ended = { is: 'fault', fault };
      return undefined;
    }
  }

  private *end(stage: Stage): Work {
    this.ended = stage;
    yield;
  }

  private *stages(): Work {
    for (;;) {
      const { k, branch, sigma, examiner } = this;
      const search = new MistakeSearch(sigma, examiner, this.numbering.machine);
      for (let text = sigma; this.k === k;) {
        const stem = text;
        const outcome = yield* escapeOrCollide((a) => {
          const input = stem.append(a);
          search.propose(input);
          return patiently(examiner.ask(input), (steps) => this.end({ is: 'silence', input, steps }));
        }, stem.length);
        branch.write(stem.length, outcome.value);
        text = stem.append(outcome.value);
        const mistake = yield* search.advance();
        if (mistake) this.extendTo(mistake.input);
        const { examined } = search;
        yield* this.end({ is: 'growth', ...outcome, k, text, branch: branch.index, examined, mistake });
      }
    }
  }

  private extendTo(sigma: Sequence): void {
    const k = ++this.k;
    this.sigma = sigma;
    this.branch = this.numbering.ownIndex(`h(e, ${k})`, {
      reading: 'function',
      about: `Continues σ${subscript(k)} by escapes and collisions.`,
    });
    sigma.items().forEach((value, x) => [this.trunk.write(x, value), this.branch.write(x, value)]);
  }
}
