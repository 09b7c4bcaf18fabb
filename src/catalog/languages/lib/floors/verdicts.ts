import { History, Variable, type Followed, type Look } from '../../../../kit/charts';
import { among, Column, KeyLog, recurs } from '../../../../kit/mathematics';
import { grouped, hyp, plural } from '../../../../kit/words';
import { stageOfLevel, type Floors } from './construction';

/** A level as its latest dip left it. */
interface Dipped {
  dips: number;
  witness: number;
  struck: boolean;
  pastWitness: boolean;
}

type FloorDuel = Followed<Floors['nextStage']>;

/** Doubts a rising floor. An index that the tests keep meeting will stop it, unless M keeps being driven off such indices. */
function doubtOfRise(duel: FloorDuel) {
  /** What M has said in the tests of the top level, and how many rows of that each step knows. */
  const outputs = new KeyLog<number>();
  const rows = new Variable<number>(duel.run);
  /** The stages at which M was driven above all it had fallen to in earlier tests, and the rows of `outputs` by then. */
  const retreats = { stages: new Column(), rows: new Column() };
  let highestLow = -1;
  duel.on({
    floors({ heard }) {
      if (heard.length > 0 && Math.min(...heard) > highestLow) {
        highestLow = Math.min(...heard);
        retreats.stages.push(duel.run.stage);
        retreats.rows.push(outputs.length);
      }
      for (const index of heard) outputs.add(index);
      rows.set(outputs.length);
    },
  });
  return (tip: number, look: Look): string | undefined => {
    const count = retreats.stages.countUpTo(look.stage);
    const young =
      count > 2 && recurs(look.stage + 1, among(retreats.stages)) ? retreats.rows.at(count - 3) : Infinity;
    const ahead = outputs
      .recurring(rows.at(look.step))
      .filter((index) => index >= tip && outputs.firstRow(index) < young);
    if (ahead.length === 0) return undefined;
    const index = Math.min(...ahead);
    const when = stageOfLevel(index);
    return `$M$ keeps returning to ${hyp(index)}, and the floor has not passed that index.${when > look.stage ? ` It cannot get there before stage ${grouped(when)}.` : ''}`;
  };
}

/** Doubts that the duel is stuck at level n. */
function doubtOfStandstill(n: number, dipped: Dipped | undefined): string | undefined {
  if (!dipped) return `Level $${n}$ has just been redone, and $M$ has not been led back to it.`;
  return dipped.pastWitness
    ? undefined
    : `$M$ comes back to ${hyp(n)}, but the text has not reached $${dipped.witness}$, where $L_{${n}}$ is to differ from $W_{${n}}$.`;
}

/** Which case a search for floors is in. Its progress is the number of floors that stand. */
export function judgeFloors(duel: FloorDuel): void {
  const dipped = new History<number, Dipped | undefined>(duel.run);
  duel.on({
    floors({ kind, level }) {
      const { n, dips, witness, struck } = level;
      if (kind === 'dip')
        dipped.set(n, { dips: dips.length, witness, struck, pastWitness: level.isPastWitness });
      else if (kind !== 'hold') dipped.set(n, undefined);
    },
  });
  const stillRecurring = doubtOfRise(duel);
  duel.progress({
    rising: ({ tip }) =>
      `The text has reached level $${tip - 1}$, and the floor keeps rising. If it does so for ever, no index recurs and $M$ is not confident.`,
    stuck: ({ level: n }, look) => {
      const { dips, witness, struck } = dipped.get(n, look.step)!;
      const difference = struck
        ? `lacks the member $${witness}$ of $W_{${n}}$`
        : `has $${witness}$, so far not seen in $W_{${n}}$`;
      return `$M$ has come back to ${hyp(n)} ${plural(dips, 'time')} on $L_{${n}}$, which ${difference}. If that goes on, $M$ does not learn $L_{${n}}$.`;
    },
    doubt: ({ course, level, tip }, look) =>
      course === 'rising'
        ? stillRecurring(tip, look)
        : doubtOfStandstill(level, dipped.get(level, look.step)),
  });
}
