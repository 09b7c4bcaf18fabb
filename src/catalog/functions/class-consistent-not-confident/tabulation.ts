// θ(x) takes about x² steps, so the judge reads each guess off θ's table, as far as the data go.
import { Column, type Sequence, type Term } from '../../../kit/mathematics';
import { patchAt } from './patches';

/** The data, the values that θ is bound to have, and what each guess makes of the two. */
export class Tabulation {
  private readonly data: number[] = [];
  private readonly values: (number | undefined)[] = [];
  /** The least place at which θ and the data differ. */
  private clash = Infinity;
  /** For each guess: its index, its patches, and how many of the first data it is known to give. */
  private readonly guesses = new Column();
  private readonly patches: (Sequence | undefined)[] = [];
  private readonly agreed = new Column();

  /** `differ` is told of each place at which θ and the data differ. */
  constructor(private readonly differ: (x: number, value: number, datum: number) => void) {}

  read(datum: number): void {
    this.compare(this.data.push(datum) - 1);
  }

  /** θ(x) is this value, or is bound to become it. */
  settle(x: number, value: number): void {
    const { values } = this;
    while (values.length <= x) values.push(undefined);
    if (values[x] !== undefined) return;
    values[x] = value;
    this.compare(x);
  }

  /** Without patches, the guess is the data alone. With them, they cover each cell whose value is still open. */
  add(guess: number, patches: Sequence | undefined): void {
    this.guesses.push(guess);
    this.patches.push(patches);
    this.agreed.push(Math.min(this.data.length, patches ? this.clash : Infinity));
  }

  standIn(row: number): Term {
    const { data, values } = this;
    const [guess, patches] = [this.guesses.at(row), this.patches[row]];
    const at = (x: number) => (patches ? (patchAt(patches, x) ?? values[x]) : data[x]);
    return {
      key: `tabulated ${row}`,
      name: (nameOf) => nameOf(guess),
      reading: 'function',
      compute: (x, machine) => machine.phi(guess, x),
      opening: () => ({
        end: row + 1,
        at,
        rest: guess,
        log: data,
        logged: this.agreed.at(row),
        whole: () => undefined,
      }),
    };
  }

  private compare(x: number): void {
    const [value, datum] = [this.values[x], this.data.at(x)];
    if (value === undefined || datum === undefined || value === datum) return;
    this.clash = Math.min(this.clash, x);
    this.differ(x, value, datum);
  }
}
