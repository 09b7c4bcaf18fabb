import { certain, closure, entails, headsFor, type Atoms, type Clause } from '../lib/horn';
import type { Tally } from '../lib/queries';
import type { Membership } from '../lib/teachers';

/** What the learner does with a counterexample. A `row` is a place in its list. */
export type Move =
  | { kind: 'close'; body: Atoms }
  | { kind: 'keep'; row: number; meet: Atoms }
  | { kind: 'shrink'; row: number; clause: Clause }
  | { kind: 'append'; row: number; clause: Clause };

/** Learns a classical Horn theory. Between counterexamples it waits, with `clauses` as its equivalence query. */
export class HornLearner {
  /** Each listed body, with all its heads. The list is replaced, never changed, so that traces can keep it. */
  clauses: readonly Clause[] = [];
  private readonly asked = new Map<Atoms, Clause>();

  constructor(
    private readonly member: Membership,
    private readonly atoms: Atoms,
  ) {}

  entails(clause: Clause): boolean {
    return entails(certain(this.clauses), clause);
  }

  /** Takes a positive counterexample. */
  *feed(counterexample: Clause): Generator<Move, void, void> {
    const body = closure(certain(this.clauses), counterexample.body);
    yield { kind: 'close', body };
    for (const [row, { body: from }] of this.clauses.entries()) {
      const meet = from & body;
      if (meet === from) continue;
      const clause = this.withHeads(meet);
      if (clause.heads) {
        this.clauses = this.clauses.with(row, clause);
        return yield { kind: 'shrink', row, clause };
      }
      yield { kind: 'keep', row, meet };
    }
    const clause = this.withHeads(body);
    this.clauses = [...this.clauses, clause];
    yield { kind: 'append', row: this.clauses.length - 1, clause };
  }

  private withHeads(body: Atoms): Clause {
    if (!this.asked.has(body))
      this.asked.set(body, { body, heads: this.member({ body, heads: headsFor(body, this.atoms) }) });
    return this.asked.get(body)!;
  }
}

/** At most m bodies are listed, each shrinks at most n times, and a counterexample asks about at most m + 1 bodies. */
export function hornBound(atoms: number, clauses: number): Tally {
  const counterexamples = clauses * (atoms + 1);
  return { eq: counterexamples + 1, mq: counterexamples * (clauses + 1) * (atoms + 1) };
}
