import { Curves, type Chart, type Followed, type Ink, type Run } from '../../../kit/charts';
import type { QueryCounts } from '../../../kit/mathematics';
import { grouped, tex } from '../../../kit/words';
import { decimal } from './degrees';
import { FEW_ATOMS, possibility, type compare } from './distributions';
import type { Teacher } from './teachers';

/** Reports whether the result is equivalent to the target, as a notable event. `excuse` says why it need not be. */
export function reportEquivalence(moves: Followed<typeof compare>, excuse?: string): void {
  const { run } = moves;
  moves.flag('compared');
  moves.on({
    compared({ signature, target, hypothesis, world }) {
      const atoms = signature.names.length;
      if (world === undefined) {
        const how =
          atoms <= FEW_ATOMS
            ? `in all $${grouped(2 ** atoms).replaceAll(',', '{,}')}$ worlds`
            : `in all $2^{${atoms}}$ worlds, by a search for the least one that could differ`;
        run.find('equivalence', 'exact', `Result and target have the same [[possibility]] ${how}.`);
      } else {
        const [wanted, found] = [target, hypothesis].map((theory) => decimal(possibility(theory, world)));
        run.find(
          'equivalence',
          'refuted',
          tex`The world $${signature.set(world)}$ has [[possibility]] $${wanted}$ in the target, and $${found}$ in the result.${excuse ? ` ${excuse}` : ''}`,
        );
      }
    },
  });
}

const INKS: Record<string, Ink> = { MQ: 'c0', EQ: 'c1' };

/** The queries asked so far against their bounds, as a chart and as a finding. */
export class QueryBounds {
  private readonly curves: Curves;

  /** With an `excuse`, the bounds need not bind. */
  constructor(
    private readonly run: Run,
    private readonly asked: QueryCounts<Teacher>,
    private readonly excuse?: string,
  ) {
    this.curves = new Curves(run, 'counts');
    for (const [kind, ink] of Object.entries(INKS)) {
      this.curves.declare(`${kind} bound`, { label: `${kind} bound`, ink, stroke: 'dashed' });
      this.curves.declare(kind, { label: kind, ink, stroke: 'step' });
    }
  }

  /** `final`: the learner has stopped, so the counts are exact. */
  note(bound: QueryCounts<Teacher>, final = false): void {
    const { membership: mq, equivalence: eq } = this.asked;
    const { curves } = this;
    curves.add('MQ', mq);
    curves.add('EQ', eq);
    curves.add('MQ bound', bound.membership);
    curves.add('EQ bound', bound.equivalence);
    const over = mq > bound.membership || eq > bound.equivalence;
    this.run.find(
      'queries',
      over ? (this.excuse ? 'exempt' : 'refuted') : final ? 'exact' : 'holds',
      () =>
        `${grouped(eq)} EQ of at most ${grouped(bound.equivalence)}, and ${grouped(mq)} MQ of at most ${grouped(bound.membership)}.${over && this.excuse ? ` ${this.excuse}` : ''}`,
    );
  }

  chart(): Chart {
    return {
      title: 'Queries against their bounds',
      caption: 'The bounds are polynomial in the size of the target, and far from tight.',
      view: this.curves.view({ y: { label: 'queries', log: true } }),
    };
  }
}
