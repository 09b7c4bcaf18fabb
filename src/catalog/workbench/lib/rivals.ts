// One text can hardly show that order matters. So a set-driven learner also meets the same data in other orders.
import { follow, type Entry } from '../../../kit/entry';
import type { Scenario, Session, Spot } from '../../../kit/exercises';
import { END_OF_STAGE, PAUSE, step, type Learner, type Work, type Workspace } from '../../../kit/mathematics';
import { line, listed, plain } from '../../../kit/words';
import { runTo, type RunOutcome } from './outcome';

/** The chart in which a comparison of two tries lists their conjectures. */
const STAGE_BY_STAGE = 3;

/** The data with each block of `size`, from `start` on, read backwards. A block that is cut short is left. */
const mirrored = (data: number[], start: number, size: number) =>
  data.map((datum, i) => {
    const first = i - ((i - start) % size);
    return i < start || first + size > data.length ? datum : data[2 * first + size - 1 - i];
  });

/** The text that is being read, and at a clash the two guesses. */
interface Reached {
  text: number;
  stage: number;
  guesses?: string[];
}

/** All texts are read in one numbering, since the indices of two runs cannot be compared. The first is the model. */
function* inStep({ machine }: Workspace, learner: Learner, texts: number[][], reached: Reached) {
  const readers = texts.map(() => ({ state: learner.start(machine), content: new Set([PAUSE]), index: 0 }));
  const [model] = readers;
  const all = texts.map(() => new Set([PAUSE]));
  for (let stage = 0; stage < texts[0].length; stage++, yield END_OF_STAGE) {
    for (const [text, reader] of readers.entries()) {
      Object.assign(reached, { text, stage });
      reader.index = yield* reader.state.next(texts[text][stage]);
      reader.content.add(texts[text][stage]);
      const { size } = all[text].add(texts[text][stage]).add(texts[0][stage]);
      if (size === reader.content.size && size === model.content.size && reader.index !== model.index) {
        reached.guesses = [model, reader].map(({ index }) => machine.name(index));
        return;
      }
    }
    yield step('read');
  }
}

/** Starts the scenario with another construction. */
type Opener = (scenario: Scenario, entry: Entry) => Session;

type Clash = RunOutcome & { session: Session; link: Spot };

/** Reorders the first `length` data of a run: first just the members, which give the shortest witness, and then as they came. */
export function* clashOfOrders(
  { run, entry }: Session,
  scenario: Scenario,
  { length, shown }: { length: number; shown: number },
  open: Opener,
): Work<Clash | undefined> {
  const data = run.tape.head(Infinity, length);
  const members = [...new Set(data)].filter((datum) => datum !== PAUSE);
  const among = (text: number[], block: number) => clashAmong(entry, scenario, text, block, open);
  return (
    (yield* among(members, Math.min(shown, members.length))) ??
    (members.length < data.length ? yield* among(data, shown) : undefined)
  );
}

/** Against the data with neighbours swapped, in both ways, and with blocks reversed. The link opens two texts side by side. */
function* clashAmong(
  entry: Entry,
  scenario: Scenario,
  data: number[],
  block: number,
  open: Opener,
): Work<Clash | undefined> {
  const orders = [mirrored(data, 0, 2), mirrored(data, 1, 2), mirrored(data, 0, Math.max(3, block))];
  const texts = [data, ...orders.filter((order) => order.some((datum, i) => datum !== data[i]))];
  if (texts.length === 1) return undefined;
  const reached: Reached = { text: 0, stage: 0 };
  const session = open(scenario, {
    ...entry,
    proof: { read: line('Read the next datum of each text.') },
    construct: (run, { opponent }) => follow(run, inStep, opponent as Learner, texts, reached),
  });
  yield* runTo(session, data.length);

  const { text, stage, guesses } = reached;
  const typed = [0, text].map((n) =>
    texts[n].slice(0, stage + 1).map((datum) => session.run.tape.typed(datum)),
  );
  const [first, second] = typed.map((items) => ({
    ...scenario,
    values: { ...scenario.values, text: items.join(', ') },
  }));
  if (guesses) {
    const [one, other] = typed.map((items, side) =>
      plain(`${listed(items.length, (i) => items[i])} it says “${guesses[side]}”`),
    );
    const why = `It is not set-driven. After ${one}, and after ${other}: one content, two indices. The link opens both runs.`;
    return {
      is: 'broken',
      text: why,
      stage,
      session,
      link: { ...first, versus: second, chart: STAGE_BY_STAGE },
    };
  }
  if (session.run.stage >= data.length) return undefined;
  return {
    is: session.state === 'failed' ? 'broken' : 'open',
    text: session.message,
    stage,
    session,
    link: second,
  };
}
