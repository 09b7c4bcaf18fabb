import type { Conjectures } from '../../../core/channels/conjectures';
import { assess } from '../../../core/judge/assessment';
import { monitor } from '../../../core/judge/criteria';
import type { Wait } from '../../../core/judge/evidence';
import { grouped } from '../../../core/notation';
import type { Run } from '../../../core/run/run';
import type { TextSource } from '../../../core/texts/text';
import type { History } from '../../../core/trace/history';
import type { Look } from '../../../core/trace/look';
import { hyp } from '../../../core/trace/rich-text';

/** The set that the search has come to, and F(e) as it stands, or −1. It is recorded whenever either changes. */
export interface Finds {
  e: number;
  converted: number;
  stage: number;
}

export interface StandIns {
  finds: History<0, Finds>;
  /** The target's index, if it is on the shelf. */
  shelved: number | undefined;
  patience: number;
}

/** Lemma 37 needs n² outputs for n rows, so its survivor returns ever more rarely, and takes long to show. */
const settledBy = (stage: number) => 6 * stage + 200;

function unsettledFind(look: Look, { finds }: StandIns): Wait | undefined {
  const stage = finds.get(0, look.step)?.stage ?? 0;
  return look.stage < settledBy(stage)
    ? {
        text: `The search for $e$ and $F(e)$ last moved at stage ${grouped(stage)}.`,
        until: settledBy(stage),
      }
    : undefined;
}

function wrongFind(look: Look, source: TextSource, { finds }: StandIns): Wait | undefined {
  const converted = finds.get(0, look.step)?.converted ?? -1;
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
  return (finds.get(0, look.step)?.e ?? 0) > shelved
    ? `The stand-in for $B$ gave up on the target after ${grouped(patience)} steps. Raise its patience.`
    : undefined;
}

export function watch(run: Run, outputs: Conjectures, source: TextSource, standIns: StandIns): void {
  const waits = (look: Look) => unsettledFind(look, standIns);
  run.check(outputs, source, ['confident'], { waits });
  const partial = monitor('partial', outputs, source, {
    waits: (look) =>
      shortfall(look, standIns) ? undefined : (wrongFind(look, source, standIns) ?? waits(look)),
  });
  run.watch((look) => {
    const found = partial(look);
    const because = found?.status === 'unsettled' && source.target ? shortfall(look, standIns) : undefined;
    return because ? { ...found!, status: 'unknown', text: `${found!.text} ${because}`, because } : found;
  });
}
