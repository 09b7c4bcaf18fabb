import { Conjectures, Lanes, Tree, Variable, type Run } from '../../../kit/charts';
import type { Sequence, Work } from '../../../kit/mathematics';
import { Progress, type Monitor } from '../../../kit/verdicts';
import { hyp, plural, subscript } from '../../../kit/words';
import { reportSilence } from '../lib/patient-examiner';
import { casesOf, type Branch } from './case';
import { Construction, type Growth } from './construction';
import { Learners } from './learners';
import { proof } from './proof';

const exLearners =
  (learners: Learners): Monitor =>
  ({ step }) => {
    const { ofTrunks, ofBranches } = learners;
    const length = ofBranches.outputs.lengthAt(step);
    if (length === 0) return undefined;
    const changes = plural(learners.growthsAt(step), 'mind change');
    return {
      title: 'Ex learners',
      status: 'provisional',
      text: `${hyp(ofTrunks.indexAt(0))} is right if the trunk keeps growing. If it is stuck and $N$ is total, ${hyp(ofBranches.indexAt(length - 1))} is, after ${changes}.`,
    };
  };

/** Draws the construction against N. Beside it the learners read the newest value of each stage, which is e at first. */
export class TrunkAndBranches {
  private readonly construction: Construction;
  private readonly tree: Tree;
  private readonly events: Lanes;
  private readonly learners: Learners;
  private readonly guesses: Conjectures;
  private readonly branches: Variable<Branch>;
  private readonly progress: Progress;
  /** The nodes at which the strings σₖ end, and those of the latest branch. */
  private readonly rings: number[] = [];
  private nodes: number[] = [];
  private collisions: number[] = [];
  private trunkLength = 0;
  private isStuck = false;

  constructor(
    private readonly run: Run,
    private readonly e: number,
  ) {
    this.construction = new Construction(run, e);
    this.tree = new Tree(run);
    this.events = new Lanes(run);
    this.learners = new Learners(run);
    this.guesses = new Conjectures(run, 'opponent');
    this.branches = new Variable(run);
    this.progress = new Progress(run, casesOf(this.branches, this.guesses));
    this.events.declare('wrong', { label: 'wrong value', ink: 'warn' });
    this.events.declare('escape', { label: 'escape', ink: 'good' });
    this.events.declare('collision', { label: 'collision', ink: 'bad' });
    run.show(
      {
        title: 'The trunk, with a branch at each of its strings',
        caption: 'The trunk grows when N is caught with a wrong value. Until then, the latest branch does.',
        view: this.tree.view({
          axis: 'length',
          key: [
            { label: 'trunk', tone: 'warn', glyph: 'line' },
            { label: 'end of a σₖ', tone: 'ink', glyph: 'ring' },
            { label: 'branch left behind', tone: 'grey', glyph: 'line' },
            { label: 'same guess as its sibling', tone: 'bad', glyph: 'dot' },
          ],
        }),
      },
      {
        title: 'How N is failing',
        caption: 'Wrong values grow the trunk. Escapes and collisions grow a branch.',
        view: this.events.view(),
      },
      this.learners.chart(),
    );
    run.watch(exLearners(this.learners));
  }

  *play(): Work {
    const { run, construction, e } = this;
    this.growTrunk(run.machine.empty.append(e));
    yield run.at(proof.start, e, construction.trunk.index);
    for (;;) {
      yield* this.learners.read(run.tape.datumAt(run.length)!);
      yield run.endStage();
      const stage = yield* construction.next();
      if (stage.is === 'fault') throw stage.fault;
      if (stage.is === 'growth') yield* this.tell(stage);
      else {
        reportSilence(run, 'case', stage.input, stage.steps);
        yield run.at(proof.waiting, stage.input, stage.steps);
      }
    }
  }

  private *tell(growth: Growth): Work {
    const { run, progress } = this;
    const { k, text, value, guess, rival, examined, mistake } = growth;
    run.withdraw('case');
    this.growBranch(growth);
    yield run.at(proof.branch, k, text.length - 1, value, guess, rival ?? -1);
    if (mistake) {
      this.growTrunk(mistake.input);
      this.events.tick('wrong', { glyph: 'cross' });
      progress.reach(k + 1);
      run.flag();
      yield run.at(proof.found, k + 1, mistake.input.length, mistake.guess, mistake.x);
    } else {
      if (!this.isStuck && (this.isStuck = progress.standing().course === 'stuck')) run.flag();
      yield run.at(proof.search, k, examined);
    }
  }

  private growBranch(last: Growth): void {
    const { tree, nodes, collisions } = this;
    const { k, text, value, guess, rival, branch } = last;
    this.run.tape.show(text);
    this.guesses.add(guess);
    this.events.tick(rival === undefined ? 'escape' : 'collision');
    if (nodes.length > 0) tree.restyle(nodes.at(-1)!, { ink: branch });
    const parent = nodes.at(-1) ?? this.rings.at(-1)!;
    if (rival !== undefined) {
      tree.add(parent, String(rival), { ink: 'bad' });
      collisions.push(nodes.length);
    }
    nodes.push(tree.add(parent, String(value), { ink: branch, label: `h(e, ${k})` }));
    this.branches.set({ last, places: nodes.length, collisions, collided: collisions.length });
  }

  private growTrunk(sigma: Sequence): void {
    const { tree, rings } = this;
    const ink = this.construction.trunk.index;
    for (const left of this.nodes) tree.restyle(left, { ink: 'grey' });
    [this.nodes, this.collisions, this.isStuck] = [[], [], false];
    let node = rings.at(-1) ?? 0;
    for (; this.trunkLength < sigma.length; this.trunkLength++)
      node = tree.add(node, String(sigma.at(this.trunkLength)), { ink });
    tree.restyle(node, { ink, label: `σ${subscript(rings.length)}` });
    rings.push(node);
    tree.highlight({ paths: [node], rings: rings.slice(-30) });
    this.run.tape.show(sigma);
  }
}
