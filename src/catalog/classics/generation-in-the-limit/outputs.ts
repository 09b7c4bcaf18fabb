import { Channel, type FollowedOnText, type Run } from '../../../kit/charts';
import { Column } from '../../../kit/mathematics';
import type { generator } from './construction';

export interface Output {
  readonly output: number;
  /** The place in the family of the set that it was taken from, or null if no set was kept. */
  readonly set: number | null;
  /** Whether the text had already shown it. */
  readonly isSeen: boolean;
}

/** A generator's outputs, which are numbers and no indices. Row n is the output of stage n. */
export class Outputs extends Channel {
  readonly rows: Output[] = [];
  readonly steps = new Column();

  constructor(private readonly run: Run) {
    super(run, 'outputs');
  }

  add(output: Output): void {
    this.steps.push(this.trace.stamp(4));
    this.rows.push(output);
  }

  lengthAt(step: number): number {
    return this.steps.countUpTo(step);
  }

  records() {
    return this.rows.map(({ output, set }, stage) => ({
      stage,
      datum: this.run.tape.datumAt(this.steps.at(stage)),
      output,
      set,
    }));
  }
}

export function outputsOf(moves: FollowedOnText<typeof generator>): Outputs {
  const outputs = new Outputs(moves.run);
  moves.on({
    output: ({ output, i, isSeen }) => outputs.add({ output, set: i, isSeen }),
    none: ({ output, isSeen }) => outputs.add({ output, set: null, isSeen }),
  });
  return outputs;
}
