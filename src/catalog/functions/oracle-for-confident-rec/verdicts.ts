import { Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import { assess, CONFIDENT, monitor, PARTIAL, type TextSource, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';
import type { learner } from './learner';

/** The set that the search has come to, F(e) as it stands or −1, and the stage at which either last changed. */
interface Found {
  e: number;
  converted: number;
  stage: number;
}

const NOTHING_FOUND: Found = { e: 0, converted: -1, stage: 0 };

/** Lemma 37 needs n² outputs for n rows, so its survivor returns ever more rarely, and takes long to show. */
const settledBy = (stage: number) => 6 * stage + 200;

function unsettledFind(look: Look, { stage }: Found): Wait | undefined {
  return look.stage < settledBy(stage)
    ? {
        text: `The search for $e$ and $F(e)$ last moved at stage ${grouped(stage)}.`,
        until: settledBy(stage),
      }
    : undefined;
}

function wrongFind(look: Look, source: TextSource, { converted }: Found): Wait | undefined {
  if (converted < 0)
    return { text: 'The square of Lemma 37 does not yet give the shelf enough steps to find $F(e)$.' };
  const { is, at } = assess(look, source, converted);
  if (is === 'right' || at === undefined) return undefined;
  return {
    text: `$F(e)$ is taken to be ${hyp(converted)} until the square of Lemma 37 has reached row $${at}$.`,
    until: Math.max(2 * look.stage, at ** 2),
  };
}

/** `shelved` is the target's index, if it is on the shelf. */
export function giveVerdicts(
  moves: FollowedOnText<typeof learner>,
  shelved: number | undefined,
  patience: number,
): void {
  const { run, source } = moves;
  const finds = new Variable<Found>(run);
  const foundAt = (look: Look) => finds.at(look.step) ?? NOTHING_FOUND;
  moves.on({
    change: ({ e }) => finds.set({ e: e + 1, converted: -1, stage: run.stage }),
    convert({ e, converted }) {
      if (finds.at()?.converted !== converted) finds.set({ e, converted, stage: run.stage });
    },
  });
  run.find(
    'oracles',
    'provisional',
    `For $B$, silence after ${grouped(patience)} steps counts as divergence. For $A$, only the shelf is searched.`,
  );

  /** Where a stand-in, and not the theorem, keeps the learner from being right. */
  function shortfall(look: Look): string | undefined {
    if (shelved === undefined) return 'The stand-in for $A$ searches only the shelf. Put the target on it.';
    return foundAt(look).e > shelved
      ? `The stand-in for $B$ gave up on the target after ${grouped(patience)} steps. Raise its patience.`
      : undefined;
  }

  const waits = (look: Look) => unsettledFind(look, foundAt(look));
  run.check(moves.outputs(), source, [CONFIDENT], { waits });
  const partial = monitor(PARTIAL, moves.outputs(), source, {
    waits: (look) => (shortfall(look) ? undefined : (wrongFind(look, source, foundAt(look)) ?? waits(look))),
  });
  run.watch((look) => {
    const found = partial(look);
    const because = found?.status === 'unsettled' && source.target ? shortfall(look) : undefined;
    return because ? { ...found!, status: 'unknown', text: `${found!.text} ${because}`, because } : found;
  });
}
