// The explanatory learners of C₁ and C₂, and the confident learner that switches between them.
import { Conjectures, outputLanes } from '../../../kit/charts';
import type { Chart, Choice, LanesView, Look, Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { waitFor, type Wait } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import { Construction, type Numbering } from './construction';
import { proof } from './proof';

/** Each learner reads e = f(0), and simulates one stage of the construction against e for each further datum. */
class Simulator {
  private construction: Construction | undefined;

  constructor(private readonly numbering: Numbering) {}

  *next(datum: number): Work<{ trunk: number; branch: number; grown: boolean }> {
    const before = this.construction?.k;
    if (this.construction) yield* this.construction.next();
    const { trunk, branch, k } = (this.construction ??= new Construction(this.numbering, datum));
    return { trunk: trunk.index, branch: branch.index, grown: k !== before };
  }
}

export class Learners {
  readonly ofUnion: Conjectures;
  readonly ofTrunks: Conjectures;
  readonly ofBranches: Conjectures;
  private readonly simulator: Simulator;

  constructor(private readonly run: Run) {
    this.ofUnion = new Conjectures(run);
    this.ofTrunks = new Conjectures(run, 'trunks');
    this.ofBranches = new Conjectures(run, 'branches');
    this.simulator = new Simulator(run);
  }

  /** One output of each. Returns whether the simulated trunk has grown. */
  *read(datum: number): Work<boolean> {
    const { trunk, branch, grown } = yield* this.simulator.next(datum);
    this.ofTrunks.add(trunk);
    this.ofBranches.add(branch);
    yield this.run.at(proof.explain, trunk, branch);
    const guess = grown ? trunk : branch;
    this.ofUnion.add(guess);
    yield this.run.at(proof.learn, guess, grown);
    return grown;
  }

  /** How often the simulated trunk had grown by that step. */
  growthsAt(step: number): number {
    const { outputs, changes } = this.ofBranches;
    return changes.countUpTo(outputs.lengthAt(step) - 1);
  }

  /** Soon after the trunk has grown, it is open which index recurs. */
  readonly waits = (look: Look): Wait | undefined => {
    const { ofBranches } = this;
    const read = ofBranches.outputs.lengthAt(look.step);
    const row = ofBranches.lastChange(read);
    const stage = grouped(ofBranches.stageAt(row));
    return waitFor(row, `The simulated trunk last grew at stage ${stage}.`)(look, read);
  };

  chart(): Chart {
    return {
      title: 'The learners of C₁, C₂ and their union',
      caption:
        'The confident learner of the union names the trunk when that grows, and else the latest branch.',
      view: (look) => ({
        kind: 'lanes',
        x: look.stages,
        lanes: [
          ...lanesOf('C₁', this.ofTrunks, look, { most: 1 }),
          ...lanesOf('C₂', this.ofBranches, look, { most: 1 }),
          ...lanesOf('union', this.ofUnion, look, { most: 2, pinned: this.ofTrunks.occurrences.keys }),
        ],
      }),
    };
  }
}

function lanesOf(name: string, outputs: Conjectures, look: Look, choice: Choice): LanesView['lanes'] {
  const { lanes } = outputLanes(outputs, choice)(look) as LanesView;
  return lanes.map((lane) => ({ ...lane, label: `${name}: ${lane.label}` }));
}
