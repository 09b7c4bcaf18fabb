import type { Conjectures, Followed, FollowedOnText, Look } from '../../../kit/charts';
import { among, OPPONENT, recurs, type FieldsOf } from '../../../kit/mathematics';
import {
  CONFIDENT,
  ESSENTIALLY_CONSISTENT,
  EX,
  PARTIAL,
  reportSilences,
  waitFor,
} from '../../../kit/verdicts';
import type { Background, Cases, Wait } from '../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../kit/words';
import { doubtOfEscapes } from '../lib/large-guess';
import type { adversary } from './adversary';
import { BRANCHES, TRUNKS, type onAnyText, type onBuiltText, type TrunkOrBranch } from './learners';

type BranchStep = FieldsOf<typeof adversary, 'branch'>;

/** How often the simulated trunk had grown by that step. */
const growthsAt = ({ outputs, changes }: Conjectures, step: number): number =>
  changes.countUpTo(outputs.lengthAt(step) - 1);

/** Soon after the trunk has grown, it is open which index recurs. */
function afterGrowth(ofBranches: Conjectures, look: Look): Wait | undefined {
  const read = ofBranches.outputs.lengthAt(look.step);
  const row = ofBranches.lastChange(read);
  const stage = grouped(ofBranches.stageAt(row));
  return waitFor(row, `The simulated trunk last grew at stage ${stage}.`)(look, read);
}

export function judgeOnAnyText(moves: FollowedOnText<typeof onAnyText>): void {
  const { run, source } = moves;
  const waits = (look: Look) => afterGrowth(moves.outputs(BRANCHES), look);
  run.check(moves.outputs(), source, [CONFIDENT], { of: 'union', waits });
  run.check(moves.outputs(), source, [PARTIAL], { of: 'union' });
  run.check(moves.outputs(TRUNKS), source, [EX], { of: 'C₁' });
  run.check(moves.outputs(BRANCHES), source, [EX], { of: 'C₂' });
}

/** The learners of the union and of the class that the function belongs to, if it goes on for ever. */
export function judgeOnBuiltText(moves: Followed<typeof onBuiltText>, built: TrunkOrBranch): void {
  const { run } = moves;
  const ofUnion = moves.outputs();
  const ofBranches = moves.outputs(BRANCHES);
  const name = built === 'trunk' ? 'The trunk' : `Branch $${built}$`;
  const waits: Background['waits'] = (look) => {
    const k = growthsAt(ofBranches, look.step);
    return built !== 'trunk' && k < built
      ? { text: tex`The simulation has come to $\sigma_{${k}}$, and not yet to $\sigma_{${built}}$.` }
      : afterGrowth(ofBranches, look);
  };
  moves.on({
    begun({ index }) {
      const standard = { reading: 'function', target: run.machine.peek(index) } as const;
      const [outputs, of] = built === 'trunk' ? [moves.outputs(TRUNKS), 'C₁'] : [ofBranches, 'C₂'];
      run.check(ofUnion, standard, [CONFIDENT, PARTIAL], { of: 'union', waits });
      run.check(outputs, standard, [EX, ESSENTIALLY_CONSISTENT], { of, waits });
    },
    awaited({ x, waited }) {
      if (recurs(run.stage + 1, among(ofUnion.outputs.xs))) return;
      run.find(
        'text',
        'searching',
        () =>
          `${name} has had no value at $${x}$ for ${plural(waited, 'stage')}. If it never has, it is in neither class.`,
      );
    },
    offer: () => run.withdraw('text'),
  });
}

/** A wrong value that the judge's steps show, and the search's have not yet. One of two colliding values must be missed. */
function slowMistake(look: Look, { guess, text, rival }: BranchStep): string | undefined {
  const x = text.length - 1;
  const { answer } = look.observer.probe(guess, x, look.judge.budget(look).place);
  if (answer === undefined || answer === null || (answer === text.last && rival === undefined))
    return undefined;
  return `${hyp(guess)} is slow, but does give a wrong value at $${x}$. So the trunk will grow again.`;
}

/** The level is how often the trunk has grown. */
export function casesOf(duel: Followed<typeof adversary>): Cases {
  const guesses = duel.outputs(OPPONENT);
  // The latest branch's own places are counted from its start. Its steps share one growing list of collisions.
  let branch = { k: 0, places: 0, collisions: [] as number[] };
  const branches = duel.track({
    branch(last) {
      if (last.k !== branch.k) branch = { k: last.k, places: 0, collisions: [] };
      if (last.rival !== undefined) branch.collisions.push(branch.places);
      branch.places++;
      return { ...branch, last, collided: branch.collisions.length };
    },
  });
  return {
    rising: ({ tip }) =>
      `$N$ has given a wrong value ${plural(tip, 'time')}. If that goes on, it fails on the trunk.`,
    stuck({ level }, { step }) {
      const { last, places, collisions, collided } = branches.at(step)!;
      const outlook = recurs(places, among(collisions))
        ? `If none does, $N$ fails on the branch: it has had ${plural(collided, 'collision')}, at which its guess has no value`
        : `If none does, and the branch’s ${plural(places - collided, 'escape')} go on, no guess recurs on it`;
      return tex`None of ${plural(last.examined, 'extension')} of $\sigma_{${level}}$ has shown a wrong value. ${outlook}.`;
    },
    doubt({ course, level }, look) {
      if (course !== 'stuck') return undefined;
      const { last } = branches.at(look.step) ?? {};
      if (last?.k !== level) return '$N$ is slow to answer.';
      const recurring = guesses.recurring(guesses.outputs.lengthAt(look.step));
      return slowMistake(look, last) ?? doubtOfEscapes(recurring, last.text.length - 1);
    },
  };
}

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const ofTrunks = duel.outputs(TRUNKS);
  const ofBranches = duel.outputs(BRANCHES);
  reportSilences(duel);
  duel.run.watch(({ step }) => {
    const length = ofBranches.outputs.lengthAt(step);
    if (length === 0) return undefined;
    const changes = plural(growthsAt(ofBranches, step), 'mind change');
    return {
      title: 'Ex learners',
      status: 'provisional',
      text: `${hyp(ofTrunks.indexAt(0))} is right if the trunk keeps growing. If it is stuck and $N$ is total, ${hyp(ofBranches.indexAt(length - 1))} is, after ${changes}.`,
    };
  });
}
