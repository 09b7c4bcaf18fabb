import { sum } from 'd3-array';
import { Curves, Dialogue, type Chart, type Run } from '../../../kit/charts';
import { grouped, plural } from '../../../kit/words';
import { decimal, type Degree } from './degrees';
import { sizeOf, strongest, type Atoms, type Clause, type Layers, type Pair } from './horn';
import type { Signature } from './target';
import type { Teacher } from './teachers';

/** Numbers of membership and equivalence queries. */
export interface Tally {
  mq: number;
  eq: number;
}

/** Passes queries on to a teacher, counts them, and writes them down. The queries about one body share a line. */
export class QueryLog implements Teacher, Tally {
  mq = 0;
  eq = 0;
  readonly dialogue: Dialogue;
  private readonly weighted: boolean;

  constructor(
    run: Run,
    private readonly teacher: Teacher,
    private readonly signature: Signature,
    { weighted = true, key = 'queries' } = {},
  ) {
    this.dialogue = new Dialogue(run, key);
    this.weighted = weighted;
  }

  member(clause: Clause, degree: Degree): Atoms {
    const { signature } = this;
    const held = this.teacher.member(clause, degree);
    const asked = sizeOf(clause.heads);
    const open = () => `${signature.namesOf(clause.body).join(' ∧ ') || '⊤'} → ?`;
    this.mq += asked;
    this.dialogue.add({
      speaker: asked === 1 ? 'MQ' : `${asked} MQ`,
      says: () => this.labelled(asked === 1 ? signature.text(clause) : open(), degree),
      reply: asked === 1 ? (held ? 'yes' : 'no') : () => signature.namesOf(held).join(', ') || 'none',
      ink: held ? 'good' : 'grey',
    });
    return held;
  }

  counterexample(hypothesis: Layers): Pair | undefined {
    const pair = this.teacher.counterexample(hypothesis);
    let summary: string | undefined;
    this.eq++;
    this.dialogue.add({
      speaker: 'EQ',
      says: () => (summary ??= this.summary(strongest(hypothesis))),
      reply: pair ? () => `no: ${this.labelled(this.signature.text(pair), pair.degree)}` : 'yes',
      ink: pair ? 'bad' : 'good',
    });
    return pair;
  }

  chart(): Chart {
    return {
      title: 'The queries',
      caption:
        'MQ is a membership query, and EQ an equivalence query. A question mark stands for one MQ about each possible head.',
      view: this.dialogue.view(),
    };
  }

  private summary(pairs: Pair[]): string {
    const clauses = sum(pairs, ({ heads }) => sizeOf(heads));
    if (clauses > 1) return plural(clauses, 'clause');
    return `{${pairs.map((pair) => this.labelled(this.signature.text(pair), pair.degree)).join('')}}`;
  }

  private labelled(clause: string, degree: Degree): string {
    return this.weighted ? `(${clause}, ${decimal(degree)})` : clause;
  }
}

/** The queries asked so far against their bounds, as a chart and as a finding. */
export class QueryCounts {
  private readonly curves: Curves;

  /** With an `excuse`, the bounds need not bind. */
  constructor(
    private readonly run: Run,
    private readonly excuse?: string,
  ) {
    this.curves = new Curves(run, 'counts');
    for (const [kind, ink] of [
      ['MQ', 'c0'],
      ['EQ', 'c1'],
    ] as const) {
      this.curves.declare(`${kind} bound`, { label: `${kind} bound`, ink, stroke: 'dashed' });
      this.curves.declare(kind, { label: kind, ink, stroke: 'step' });
    }
  }

  /** `final`: the learner has stopped, so the counts are exact. */
  note({ mq, eq }: Tally, bound: Tally, final = false): void {
    const { curves } = this;
    curves.add('MQ', mq);
    curves.add('EQ', eq);
    curves.add('MQ bound', bound.mq);
    curves.add('EQ bound', bound.eq);
    const over = mq > bound.mq || eq > bound.eq;
    this.run.find(
      'queries',
      over ? (this.excuse ? 'exempt' : 'refuted') : final ? 'exact' : 'holds',
      () =>
        `${grouped(eq)} EQ of at most ${grouped(bound.eq)}, and ${grouped(mq)} MQ of at most ${grouped(bound.mq)}.${over && this.excuse ? ` ${this.excuse}` : ''}`,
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
