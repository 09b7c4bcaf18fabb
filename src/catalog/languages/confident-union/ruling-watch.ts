import { History, type Conjectures, type Look, type Run } from '../../../kit/charts';
import { afterEvent, afterOthers, assess, isRight, type Standard, type Wait } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import type { Ruling } from './learner';

/** What the ruling on the recurring pair is still waiting for. */
export class RulingWatch {
  /** Each pair's ruling, whenever it changes. */
  private readonly rulings: History<string, Pick<Ruling, 'k' | 'index'>>;

  constructor(
    private readonly run: Run,
    private readonly standard: Standard,
    private readonly made: Conjectures,
  ) {
    this.rulings = new History(run);
  }

  record({ i, j, k, index }: Ruling): void {
    if (this.rulings.get(`${i} ${j}`)?.k !== k) this.rulings.set(`${i} ${j}`, { k, index });
  }

  waits(look: Look, i: number, j: number): Wait | undefined {
    const { standard, rulings } = this;
    const ruling = rulings.get(`${i} ${j}`, look.step);
    if (!ruling) return { text: `${hyp(i)} and ${hyp(j)} have not been output often enough to be paired.` };
    const [backed, other] = ruling.k % 2 === 0 ? [i, j] : [j, i];
    if (isRight(look, standard, other)) {
      const { is, at } = assess(look, standard, backed);
      if (is === 'wrong' && at !== undefined)
        return { text: `The lists and the data have yet to show $R$ that ${hyp(backed)} errs at $${at}$.` };
    }
    const changed = this.run.stageOf(rulings.changedAt(`${i} ${j}`, look.step));
    return (
      afterEvent(look, changed, 'The ruling on the recurring pair changed') ??
      afterOthers(look, this.made, ruling.index, 'Earlier rulings were still served')
    );
  }
}
