import { Variable, type Followed, type Look } from '../../../kit/charts';
import { OPPONENT, periodicSet, PeriodicSet, type FieldsOf } from '../../../kit/mathematics';
import { assess, caseFinding, EX, PARTIAL, type Standard, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { LastingAnswer, NOT_YET_LASTED } from '../lib/lasting-answer';
import { joinOf, tagged } from '../lib/tagged-sets';
import { boundAt, E, stageOfPlace, type construction } from './construction';

type Moves = Followed<typeof construction>;

/** The oracle's answers at one stage. The test is applied to the first of the recurring indices. */
type Test = FieldsOf<typeof construction, 'ask'>;

/** W_e, where its notation gives it outright. */
interface KnownSet {
  set: PeriodicSet;
  /** What a right co-r.e. index lists. */
  outside: Standard;
  hiddenHoles(look: Look): Wait | undefined;
}

const saysCofinite = ({ isFinite, gap }: Test) => isFinite && gap === undefined;

/** M cannot tell the holes of a cofinite set while the data have not passed them, or have long skipped a member. */
function waitForHoles(moves: Moves, set: PeriodicSet): KnownSet['hiddenHoles'] {
  if (!set.isCofinite) return () => undefined;
  const { run } = moves;
  /** The last hole, and the stage at which the data went beyond it. */
  const x = set.exceptions.at(-1) ?? -1;
  let passedAt = Infinity;
  /** The least member that the data lack, the data beyond it, and that member while there are any. */
  let awaited = 0;
  const ahead = new Set<number>();
  const skips = new Variable<number | undefined>(run);
  moves.on({
    offer({ datum }) {
      if (datum > 2 * x + 1) passedAt = Math.min(passedAt, run.stage);
      if (datum % 2 !== 1) return;
      ahead.add((datum - 1) / 2);
      while (ahead.delete(awaited) || !set.has(awaited)) awaited++;
      skips.set(ahead.size > 0 ? awaited : undefined);
    },
  });
  return ({ stage }) => {
    const skipped = skips.at(run.firstStep(stage >> 1));
    if (skipped !== undefined)
      return {
        text: `Halfway through the run the data still lacked the member $${skipped}$, which looked like a hole.`,
      };
    if (x < 0 || 2 * passedAt < stage) return undefined;
    return {
      text: `The data have ${passedAt > stage ? 'not yet' : 'only lately'} passed the hole at $${x}$.`,
    };
  };
}

function verdict(test: Test, known: KnownSet | undefined, look: Look): string {
  const [d, other] = test.recurring;
  if (other !== undefined)
    return `Both ${hyp(d)} and ${hyp(other)} keep returning. If that lasts, $M$ is not confident.`;
  const says = `Below $${boundAt(look.stage)}$, the test calls $W_e$ ${saysCofinite(test) ? 'cofinite' : 'coinfinite'}`;
  if (!known) return `${says}.`;
  return known.set.isCofinite === saysCofinite(test)
    ? `${says}, and so it is. No learner makes the test right for every $e$.`
    : `${says}, but it is cofinite. If that lasts, $M$ fails on this member of the class.`;
}

function doubtOf(test: Test, known: KnownSet | undefined, look: Look): string | undefined {
  if (!known || test.recurring.length > 1) return undefined;
  const { set, outside } = known;
  const [d] = test.recurring;
  const x = set.exceptions.at(-1) ?? -1;
  const bound = boundAt(look.stage);
  const compared = `The rows are compared only below $${bound}$`;
  if (!set.isCofinite)
    return saysCofinite(test) ? `${compared}, too few to show that $W_e$ is coinfinite.` : undefined;
  if (x >= bound) return `${compared}. They reach the hole at $${x}$ at stage ${grouped(stageOfPlace(x))}.`;
  const unseen = known.hiddenHoles(look);
  if (unseen || saysCofinite(test)) return unseen?.text;
  if (test.gap !== undefined && set.has(test.gap))
    return `$${test.gap}$ is in neither row, but only because $W_e$ has not yet listed it.`;
  return assess(look, outside, d).is === 'right'
    ? `${compared}, and do not yet show that ${hyp(d)} is right.`
    : undefined;
}

/** What the test shows about M. It is stuck once the oracle's answers have lasted. */
function watchCase(moves: Moves, known: KnownSet | undefined): void {
  const { run } = moves;
  const answers = new LastingAnswer(run);
  /** There is no test while no index recurs. */
  const tests = new Variable<Test | undefined>(run);
  moves.on({
    recurring({ d }) {
      if (d !== undefined) return;
      answers.give(undefined);
      tests.set(undefined);
    },
    ask(test) {
      answers.give(test.recurring.length > 1 ? 'several' : `${test.recurring} ${saysCofinite(test)}`);
      tests.set(test);
    },
  });
  run.watch((look) => {
    if (look.step < 0) return undefined;
    const standing = answers.standing(look.step);
    const test = tests.at(look.step);
    const soFar = NOT_YET_LASTED;
    // Between two indices, none recurs for a while.
    const hadIndex = tests.at(run.firstStep(look.stage >> 1)) !== undefined;
    if (!test)
      return caseFinding(standing, look, {
        soFar,
        text: 'No index of $M$ has kept returning. If none ever does, $M$ is not confident.',
        doubt: standing.course === 'rising' && !hadIndex ? known?.hiddenHoles(look)?.text : soFar,
      });
    const doubt = standing.course === 'stuck' ? doubtOf(test, known, look) : soFar;
    return caseFinding(standing, look, { soFar, text: verdict(test, known, look), doubt });
  });
}

function knownSet(moves: Moves): KnownSet | undefined {
  const set = moves.run.machine.exact(E);
  if (!(set instanceof PeriodicSet)) return undefined;
  const target = periodicSet(joinOf(E, set).complement());
  return { set, outside: { reading: 'set', target, unread: true }, hiddenHoles: waitForHoles(moves, set) };
}

export function giveVerdicts(moves: Moves): void {
  const { run } = moves;
  const known = knownSet(moves);
  watchCase(moves, known);
  if (known?.set.isCofinite)
    run.check(moves.outputs(OPPONENT), known.outside, [PARTIAL], {
      of: 'M',
      title: 'complement',
      inClass: true,
      waits: known.hiddenHoles,
    });
  run.check(moves.outputs(), { reading: 'set', target: tagged(E, E) }, [EX], { of: 'r.e. learner' });
}
