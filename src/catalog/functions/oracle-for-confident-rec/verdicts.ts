import type { Conjectures, Look, Run, Variable } from '../../../kit/charts';
import { assess, CONFIDENT, monitor, PARTIAL, type TextSource, type Wait } from '../../../kit/verdicts';
import { grouped, hyp } from '../../../kit/words';

/** The set that the search has come to, and F(e) as it stands, or −1. It is recorded whenever either changes. */
export interface Finds {
  e: number;
  converted: number;
  stage: number;
}

export interface StandIns {
  finds: Variable<Finds>;
  /** The target's index, if it is on the shelf. */
  shelved: number | undefined;
  patience: number;
}

/** Lemma 37 needs n² outputs for n rows, so its survivor returns ever more rarely, and takes long to show. */
const settledBy = (stage: number) => 6 * stage + 200;

function unsettledFind(look: Look, { finds }: StandIns): Wait | undefined {
  const stage = finds.at(look.step)?.stage ?? 0;
  return look.stage < settledBy(stage)
    ? {
        text: `The search for $e$ and $F(e)$ last moved at stage ${grouped(stage)}.`,
        until: settledBy(stage),
      }
    : undefined;
}

function wrongFind(look: Look, source: TextSource, { finds }: StandIns): Wait | undefined {
  const converted = finds.at(look.step)?.converted ?? -1;
  if (converted < 0)
    return { text: 'The square of Lemma 37 does not yet give the shelf enough steps to find $F(e)$.' };
  const { is, at } = assess(look, source, converted);
  if (is === 'right' || at === undefined) return undefined;
  return {
    text: `$F(e)$ is taken to be ${hyp(converted)} until the square of Lemma 37 has reached row $${at}$.`,
    until: Math.max(2 * look.stage, at ** 2),
  };
}

/** Where a stand-in, and not the theorem, keeps the learner from being right. */
function shortfall(look: Look, { finds, shelved, patience }: StandIns): string | undefined {
  if (shelved === undefined) return 'The stand-in for $A$ searches only the shelf. Put the target on it.';
  return (finds.at(look.step)?.e ?? 0) > shelved
    ? `The stand-in for $B$ gave up on the target after ${grouped(patience)} steps. Raise its patience.`
    : undefined;
}

export function watch(run: Run, outputs: Conjectures, source: TextSource, standIns: StandIns): void {
  const waits = (look: Look) => unsettledFind(look, standIns);
  run.check(outputs, source, [CONFIDENT], { waits });
  const partial = monitor(PARTIAL, outputs, source, {
    waits: (look) =>
      shortfall(look, standIns) ? undefined : (wrongFind(look, source, standIns) ?? waits(look)),
  });
  run.watch((look) => {
    const found = partial(look);
    const because = found?.status === 'unsettled' && source.target ? shortfall(look, standIns) : undefined;
    return because ? { ...found!, status: 'unknown', text: `${found!.text} ${because}`, because } : found;
  });
}
