// Two members can be equal only if both grow for ever, along one function.
import type { Conjectures, FollowedOnText, Look } from '../../../kit/charts';
import { attempt, OPPONENT, recurs, upTo, type Learner } from '../../../kit/mathematics';
import { assess, cannotTell, CONFIDENT, holds, monitor, PARTIAL } from '../../../kit/verdicts';
import type { Assessment, Criterion, Result, Standard } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import { COLUMNS, type ChartedPrefixes } from './charts';
import { member, type learner } from './learner';

interface Growth {
  given: Learner;
  source: Standard;
  /** M’s guesses, and row for row the members that N outputs for them. */
  guesses: Conjectures;
  outputs: Conjectures;
  prefixes: ChartedPrefixes;
}

const because = 'If that lasts, $M$ is not confident, and nothing is promised.';
const repeated = (text: string): Result => ({ status: 'unsettled', text: `${text} ${because}`, because });

/** A member grows along the data wherever its guess is right and returns, so the run itself shows how far. */
function alongData(look: Look, { source, guesses, outputs }: Growth): Result | undefined {
  const growing = [];
  for (const guess of guesses.recurring(outputs.outputs.lengthAt(look.step))) {
    const found = assess(look, source, guess);
    if (found.is !== 'wrong') growing.push({ ...found, index: outputs.indexAt(guesses.firstRow(guess)) });
    if (growing.filter(({ at }) => at === undefined).length === 2) break;
  }
  if (growing.length < 2) return undefined;
  const [first, second] = growing.toSorted((a, b) => Number(a.at !== undefined) - Number(b.at !== undefined));
  const both = `${hyp(first.index)} and ${hyp(second.index)}`;
  return second.at === undefined
    ? repeated(`${both} both keep growing along the data.`)
    : cannotTell(`The guesses of ${both} both recur, but the second ${second.words}.`, { harder: true });
}

/** The members in the chart whose guesses leave the data. These have to be run. */
function offData(look: Look, { given, source, prefixes }: Growth): Result | undefined {
  const { observer } = look;
  const { steps } = look.judge.budget(look).place;
  const listed = (index: number, time: number) =>
    attempt(observer.machine.W(index, time), time + 3)?.size ?? 0;
  const keepsGrowing = (index: number) =>
    observer.memo(offData, `${index} ${steps}`, () =>
      recurs(steps, (from, to) => listed(index, to) > listed(index, from)),
    );
  const agree = (a: number, b: number, places: number, time?: number) =>
    upTo(places).every((x) => {
      const [mine, theirs] = [a, b].map((e) => observer.value(e, x, time));
      return mine === undefined || theirs === undefined || mine === theirs;
    });

  const rays = prefixes(look).filter(({ isNew }) => isNew);
  for (const [i, first] of rays.entries())
    for (const second of rays.slice(i + 1)) {
      if (!agree(first.guess, second.guess, COLUMNS)) continue;
      if ([first, second].some(({ guess }) => assess(look, source, guess).is !== 'wrong')) continue;
      const [a, b] = [first, second].map(({ sigma }) => observer.machine.claim(member(given, sigma)));
      if (!keepsGrowing(a) || !keepsGrowing(b)) continue;
      const places = Math.min(listed(a, steps), listed(b, steps));
      if (agree(a, b, places, steps))
        return {
          ...repeated(
            `${hyp(a)} and ${hyp(b)} leave the data, agree below ${grouped(places)}, and keep growing.`,
          ),
          harder: true,
        };
    }
  return undefined;
}

/** A member reruns M, and so is slow. Where that leaves it open, it is as right as the recurring guess that it grows along. */
function assessMember(look: Look, { source, guesses, outputs }: Growth, index: number): Assessment {
  const own = assess(look, source, index);
  if (own.is !== 'open') return own;
  const guess = guesses.indexAt(outputs.firstRow(index));
  const found = assess(look, source, guess);
  return { ...found, sure: false, words: `can grow only along ${hyp(guess)}, which ${found.words}` };
}

export function giveVerdicts(
  moves: FollowedOnText<typeof learner>,
  given: Learner,
  prefixes: ChartedPrefixes,
): void {
  const { run, source } = moves;
  const guesses = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const growth = { given, source, guesses, outputs, prefixes };
  run.watch((look) => {
    if (outputs.outputs.lengthAt(look.step) === 0) return undefined;
    const distinct = holds(
      'No two members keep growing along the data, nor two in the chart along another function.',
    );
    return { title: 'one-one', ...(alongData(look, growth) ?? offData(look, growth) ?? distinct) };
  });
  const background = (criterion: Criterion) => ({
    of: 'N',
    assumes: [monitor(criterion, guesses, source, { of: 'M' })],
  });
  const [confident] = run.check(outputs, source, [CONFIDENT], background(CONFIDENT));
  const partial = monitor(PARTIAL, outputs, source, {
    ...background(PARTIAL),
    assess: (look, index) => assessMember(look, growth, index),
  });
  // Without one recurring index, this would only repeat the last finding.
  run.watch((look) => (confident(look)?.status === 'unsettled' ? undefined : partial(look)));
}
