// The trunk and the branches for one index e. They depend on e alone, so a learner can simulate them.
import { conjecture, END_OF_STAGE, Opponent, OPPONENT, present, reach, step } from '../../../kit/mathematics';
import type { OwnIndex, Sequence, Workspace } from '../../../kit/mathematics';
import { subscript } from '../../../kit/words';
import { escapeOrCollide } from '../lib/escape-or-collide';
import { learnerAt } from './program';
import { MistakeSearch } from './search';

/** Every copy for one e does the same, so all write the same fixed points. A run has only one e. */
export class TrunkAndBranches {
  readonly trunk: OwnIndex;
  /** The latest branch, which continues σₖ. */
  branch!: OwnIndex;
  k = -1;
  /** The string last built, or else the one on which the learner is silent. */
  latest!: Sequence;
  private readonly opponent: Opponent;
  private readonly moves = this.stages();

  constructor(
    private readonly workspace: Workspace,
    e: number,
  ) {
    const { machine, ownIndex } = workspace;
    this.opponent = new Opponent(learnerAt(e, machine), machine);
    this.trunk = ownIndex('g(e)', { reading: 'function', about: 'The union of the strings σₖ.' });
    this.extendTrunk(machine.empty.append(e));
  }

  /** The moves of one stage, which ends even if program e never answers. After a fault of that program there are none. */
  *nextStage() {
    for (let next = this.moves.next(); !next.done; next = this.moves.next()) {
      // The run's own stage goes on, so the end of this one is only a machine step.
      if (next.value === END_OF_STAGE) {
        yield;
        return;
      }
      yield next.value;
    }
  }

  private *stages() {
    for (;;) {
      const { k, branch, latest: sigma } = this;
      const search = new MistakeSearch(sigma, this.opponent, this.workspace.machine);
      for (let text = sigma; this.k === k; yield END_OF_STAGE) {
        const stem = text;
        const { value, guess, rival } = yield* escapeOrCollide((a) => {
          this.latest = stem.append(a);
          search.propose(this.latest);
          return this.opponent.askPatiently(this.latest);
        }, stem.length);
        branch.write(stem.length, value);
        text = stem.append(value);
        const mistake = yield* search.advance();
        if (mistake) this.extendTrunk(mistake.input);

        const { examined } = search;
        yield present(text);
        yield conjecture(guess, OPPONENT);
        yield step('branch', { k, text, guess, rival, branch: branch.index, examined });
        if (mistake) {
          yield present(mistake.input);
          yield reach(k + 1);
          yield step('found', { k: k + 1, ...mistake });
        } else yield step('search', { k, examined });
      }
    }
  }

  /** σ is the next σₖ, and a new branch starts from it. */
  private extendTrunk(sigma: Sequence): void {
    const k = ++this.k;
    this.latest = sigma;
    this.branch = this.workspace.ownIndex(`h(e, ${k})`, {
      reading: 'function',
      about: `Continues σ${subscript(k)} by escapes and collisions.`,
    });
    for (let x = this.trunk.size; x < sigma.length; x++) this.trunk.write(x, sigma.at(x));
    // Another copy of the construction may have been here first.
    if (this.branch.size === 0) this.branch.startWith(sigma);
  }
}
