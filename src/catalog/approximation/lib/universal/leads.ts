import type { Look, Run } from '../../../../kit/charts';
import { Column, tickOf, upTo } from '../../../../kit/mathematics';
import { assess, type TextSource, type Wait } from '../../../../kit/verdicts';
import { grouped, hyp } from '../../../../kit/words';
import { LASTED, lastIn } from '../waits';

/** The stages at which one program is followed, and those of them that begin afresh: with a new index, or after a gap. */
interface Spell {
  stages: Column;
  starts: Column;
  index: number;
}

const isGap = (from: number, to: number) => tickOf(to) > tickOf(from) + 1;

/** The least program on the shelf that is seen to compute the target. */
export function leastRight(look: Look, run: Run, source: TextSource | undefined): number | undefined {
  if (!source?.target) return undefined;
  return look.observer.memo(
    look.judge.keep(source, leastRight, () => ({})),
    look.step,
    () => upTo(run.machine.shelfSize).find((e) => assess(look, source, e).is === 'right'),
  );
}

/** Which shelved program a universal learner follows. Its promises are kept once the least right one leads steadily. */
export class Leads {
  private readonly spells: Spell[] = [];

  constructor(
    private readonly run: Run,
    private readonly source: TextSource,
  ) {}

  /** At this stage the learner follows e, and outputs `index` for it. */
  add(e: number, index: number): void {
    const { stage, machine } = this.run;
    if (e >= machine.shelfSize) return;
    this.spells[e] ??= { stages: new Column(), starts: new Column(), index: -1 };
    const spell = this.spells[e];
    if (index !== spell.index || isGap(spell.stages.at(spell.stages.length - 1), stage))
      spell.starts.push(stage);
    this.run.stamp(2);
    spell.stages.push(stage);
    spell.index = index;
  }

  readonly waits = (look: Look): Wait | undefined => {
    const { stage } = look;
    const d = leastRight(look, this.run, this.source);
    if (d === undefined) return undefined;
    const spell = this.spells[d];
    const last = spell && lastIn(spell.stages, 0, stage + 1);
    const awaited = `The learner waits for ${hyp(d)}, which`;
    if (last === undefined) return { text: `${awaited} has not yet led.` };
    if (isGap(last, stage)) return { text: `${awaited} has not led since stage ${grouped(last)}.` };
    const start = lastIn(spell.starts, 0, stage + 1)!;
    const until = LASTED * start;
    return until > stage
      ? { text: `${hyp(d)} has led steadily, under one index, only since stage ${grouped(start)}.`, until }
      : undefined;
  };
}
