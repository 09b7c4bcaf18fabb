import { History, Variable, type Look, type Run } from '../../../kit/charts';
import { among, Column, KeyLog, recurs } from '../../../kit/mathematics';
import { Progress, type Standing } from '../../../kit/verdicts';
import { grouped, hyp, plural } from '../../../kit/words';
import { stageOfLevel, type Floors, type Move } from './floors';

/** A level as its latest dip left it. */
interface Dipped {
  dips: number;
  witness: number;
  struck: boolean;
  pastWitness: boolean;
}

/** Which case a search for floors is in. Its progress is the number of floors that stand. */
export class FloorCase {
  private readonly progress: Progress;
  private readonly dipped: History<number, Dipped | undefined>;
  /** What M has said in the tests of the top level, and how much of that each step knows. */
  private readonly heard = new KeyLog<number>();
  private readonly heardBy: Variable<number>;
  /** The stages at which M was driven above all it had fallen to in earlier tests, and the rows of `heard` by then. */
  private readonly retreats = { stages: new Column(), rows: new Column() };
  private highestLow = -1;

  constructor(
    private readonly run: Run,
    private readonly floors: Floors,
  ) {
    [this.dipped, this.heardBy] = [new History(run), new Variable(run)];
    this.progress = new Progress(run, {
      rising: ({ tip }) =>
        `The text has reached level $${tip - 1}$, and the floor keeps rising. If it does so for ever, no index recurs and $M$ is not confident.`,
      stuck: ({ level: n }, look) => {
        const { dips, witness, struck } = this.dipped.get(n, look.step)!;
        const difference = struck
          ? `lacks its member $${witness}$`
          : `has $${witness}$, so far not listed by it`;
        return `$M$ has come back to ${hyp(n)} ${plural(dips, 'time')} on $L_{${n}}$, which ${difference}. If that goes on, $M$ does not learn $L_{${n}}$.`;
      },
      doubt: (standing, look) =>
        standing.course === 'rising' ? this.stillRecurring(standing, look) : this.stillBehind(standing, look),
    });
  }

  note({ kind, level }: Move): void {
    const { n, dips, witness, struck } = level;
    if (kind === 'dip')
      this.dipped.set(n, { dips: dips.length, witness, struck, pastWitness: level.isPastWitness });
    else if (kind !== 'held') this.dipped.set(n, undefined);
    this.progress.reach(kind === 'dip' || kind === 'struck' ? n : n + 1);
    const { heard } = this.floors;
    if (heard.length > 0 && Math.min(...heard) > this.highestLow) {
      this.highestLow = Math.min(...heard);
      this.retreats.stages.push(this.run.stage);
      this.retreats.rows.push(this.heard.length);
    }
    for (const index of heard) this.heard.add(index);
    this.heardBy.set(this.heard.length);
  }

  /** An index that the tests keep meeting will stop the floor, unless M keeps being driven off such indices. */
  private stillRecurring({ tip }: Standing, look: Look): string | undefined {
    const { heard, retreats } = this;
    const count = retreats.stages.countUpTo(look.stage);
    const young =
      count > 2 && recurs(look.stage + 1, among(retreats.stages)) ? retreats.rows.at(count - 3) : Infinity;
    const ahead = heard
      .recurring(this.heardBy.at(look.step))
      .filter((index) => index >= tip && heard.firstRow(index) < young);
    if (ahead.length === 0) return undefined;
    const index = Math.min(...ahead);
    const when = stageOfLevel(index);
    return `$M$ keeps returning to ${hyp(index)}, and the floor has not passed that index.${when > look.stage ? ` It cannot get there before stage ${grouped(when)}.` : ''}`;
  }

  private stillBehind({ level: n }: Standing, look: Look): string | undefined {
    const dipped = this.dipped.get(n, look.step);
    if (!dipped) return `Level $${n}$ has just been redone, and $M$ has not been led back to it.`;
    return dipped.pastWitness
      ? undefined
      : `$M$ comes back to ${hyp(n)}, but the text has not reached $${dipped.witness}$, where $L_{${n}}$ is to differ from it.`;
  }
}
