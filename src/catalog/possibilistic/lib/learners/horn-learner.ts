import { aside, step, type QueryCounts } from '../../../../kit/mathematics';
import { certain, closure, entails, headsFor, isSubset, type Atoms, type HornClause } from '../horn';
import type { Signature } from '../target';
import type { Membership, Teacher } from '../teachers';

/** Learns a classical Horn theory. Between counterexamples it waits, with `clauses` as its equivalence query. */
export class HornLearner {
  /** Each listed body, with all its heads. The list is replaced, never changed, so that traces can keep it. */
  clauses: readonly HornClause[] = [];
  private readonly asked = new Map<Atoms, HornClause>();

  constructor(
    private readonly membership: Membership,
    private readonly signature: Signature,
  ) {}

  entails(clause: HornClause): boolean {
    return entails(certain(this.clauses), clause);
  }

  /** Takes a positive counterexample. */
  *feed({ body }: HornClause) {
    const { signature } = this;
    const closed = closure(certain(this.clauses), body);
    yield step('close', { signature, body, closed });
    for (const [row, listed] of this.clauses.entries()) {
      if (isSubset(listed.body, closed)) continue;
      const meet = this.withHeads(listed.body & closed);
      if (meet.heads) yield this.list(row, meet);
      yield step('meet', { signature, row, meet });
      if (meet.heads) return;
    }
    const row = this.clauses.length;
    yield this.list(row, this.withHeads(closed));
    yield step('append', { signature, row, clause: this.clauses[row] });
  }

  private list(row: number, clause: HornClause) {
    this.clauses = this.clauses.toSpliced(row, 1, clause);
    return aside('listed', { hypothesis: certain(this.clauses) });
  }

  private withHeads(body: Atoms): HornClause {
    if (!this.asked.has(body))
      this.asked.set(body, {
        body,
        heads: this.membership({ body, heads: headsFor(body, this.signature.all) }),
      });
    return this.asked.get(body)!;
  }
}

/** At most m bodies are listed, each shrinks at most n times, and a counterexample asks about at most m + 1 bodies. */
export function hornBound(atoms: number, clauses: number): QueryCounts<Teacher> {
  const counterexamples = clauses * (atoms + 1);
  return { equivalence: counterexamples + 1, membership: counterexamples * (clauses + 1) * (atoms + 1) };
}
