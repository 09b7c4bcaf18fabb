import { above, Conjectures, Oracle, outputLanes, type Run } from '../../../kit/charts';
import { among, Listing, RecurringIndex, recurs, upTo } from '../../../kit/mathematics';
import type { Learner, Machine, Work } from '../../../kit/mathematics';
import { EX } from '../../../kit/verdicts';
import { member, SetStrips, type Sheet } from '../lib/set-strips';
import { tagged, TaggedText } from '../lib/tagged-sets';
import { reachAt, TestCase } from './case';
import { tagReader } from './learner';
import { proof } from './proof';

/** W_e is the first program on the shelf. */
const E = 0;
const PLACES = upTo(18);

/** The holes that a co-r.e. index claims below `reach`. */
function* claimedHoles(machine: Machine, d: number, reach: number, steps: number): Work<Set<number>> {
  const holes = new Set<number>();
  for (let x = 0; x < reach; x++) if ((yield* machine.phi(d, 2 * x + 1, steps)) !== undefined) holes.add(x);
  return holes;
}

function tiling(listing: Listing, holes: Set<number> | undefined, reach: number): Sheet {
  const isGap = (x: number) => !listing.has(x) && !holes?.has(x);
  return {
    places: PLACES,
    rows: [
      { label: 'Wₑ', cells: PLACES.map((x) => (listing.has(x) ? member('accent') : undefined)) },
      { label: 'B', cells: PLACES.map((x) => (holes?.has(x) ? member('warn') : undefined)) },
      {
        label: 'together',
        cells: PLACES.map((x) =>
          !holes || x >= reach
            ? undefined
            : isGap(x)
              ? ['✕', 'bad', 'solid']
              : member(listing.has(x) ? 'accent' : 'warn'),
        ),
      },
    ],
  };
}

export function* construct(run: Run, values: { opponent: Learner; steps: number }): Work {
  const { machine } = run;
  const [mind, reader] = [values.opponent.start(machine), tagReader.start(machine)];
  const [guesses, readings] = [new Conjectures(run, 'opponent'), new Conjectures(run)];
  const [oracle, strips, listing] = [new Oracle(run, 'K′'), new SetStrips(run), new Listing(machine, E)];
  const testCase = new TestCase(run, guesses, E);
  run.reading = 'set';
  run.show(
    {
      title: 'Two rows that should tile ℕ',
      caption: 'Column x stands for the datum 2x + 1. B is what M’s index d leaves out.',
      view: above(
        [
          'The set and its claimed holes',
          strips.view([{ label: 'in neither row', tone: 'bad', glyph: 'box' }]),
        ],
        ['Questions to K′', oracle.questions(3)],
      ),
    },
    {
      title: 'The two learners',
      caption: 'An r.e. index can be read off the data. A co-r.e. one has to be guessed.',
      view: above(
        ['M, with co-r.e. indices', outputLanes(guesses, { most: 3 }), 1.6],
        ['The Ex learner, with r.e. indices', outputLanes(readings)],
      ),
    },
  );
  run.check(readings, { reading: 'set', target: tagged(E, E) }, [EX], { of: 'r.e. learner' });

  const [text, returns] = [new TaggedText(E), new RecurringIndex()];
  for (; ; yield run.endStage()) {
    const { stage } = run;
    text.add(yield* listing.fresh((stage + 1) * values.steps));
    const datum = text.next();
    run.tape.push(datum);
    testCase.read(datum);
    readings.add(yield* reader.next(datum));
    if (stage === 0) {
      strips.draw(tiling(listing, undefined, 0));
      yield run.at(proof.read, readings.indexAt(0));
    }

    guesses.add(yield* mind.next(datum));
    returns.add(guesses.indexAt(stage));
    const d = returns.least;
    const reach = reachAt(stage);
    const holes =
      d === undefined ? undefined : yield* claimedHoles(machine, d, reach, 20 * (stage + 1) * values.steps);
    strips.draw(tiling(listing, holes, reach));
    if (oracle.answer('d', 'which d recurs?', d === undefined ? 'none' : String(d))) run.flag();
    if (!holes) testCase.note(undefined);
    yield run.at(proof.recurring, guesses.indexAt(stage), d);
    if (!holes) continue;

    const isFinite = !recurs(reach, among([...holes]));
    const gap = upTo(reach).find((x) => !listing.has(x) && !holes.has(x));
    if (oracle.answer('finite', 'B finite?', isFinite ? 'yes' : 'no')) run.flag();
    if (oracle.answer('tiles', 'B ∪ Wₑ = ℕ?', gap === undefined ? 'yes' : 'no')) run.flag();
    testCase.note({ recurring: returns.all, isFinite, gap });
    yield run.at(proof.ask, isFinite, gap, reach);
  }
}
