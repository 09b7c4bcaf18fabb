// The user as teacher. The run is replayed with the answers so far, and ends at the first open question.
import type { Run } from '../../../kit/charts';
import { waitForUser } from '../../../kit/entry';
import { InputError } from '../../../kit/parsing';
import { listed, plain, shortened } from '../../../kit/words';
import { decimal, ONE, type Degree } from './degrees';
import { BOTTOM, entails, isSubset, layersOf, membersOf, pairsOf } from './horn';
import type { Atoms, HornClause, Layers, WeightedClause } from './horn';
import { atomsIn, parseClause } from './parse-theory';
import type { Signature } from './target';
import type { Teacher } from './teachers';

const YES = /^y(es)?\.?$/i;
const NO = /^no?\.?$/i;

export class UserTeacher implements Teacher {
  private readonly granted: WeightedClause[] = [];
  private readonly denied: WeightedClause[] = [];
  private line = 0;

  constructor(
    private readonly run: Run,
    private readonly signature: Signature,
    private readonly answers: readonly string[],
    private readonly weighted: boolean,
  ) {}

  membership({ body, heads }: HornClause, degree: Degree): Atoms {
    // ⊥ goes last, since it is the least natural question.
    const order = [...membersOf(heads & ~BOTTOM), ...membersOf(heads & BOTTOM)];
    return order.reduce((held, head) => (this.holds({ body, heads: head, degree }) ? held | head : held), 0n);
  }

  equivalence(hypothesis: Layers): WeightedClause | undefined {
    const pairs = pairsOf(hypothesis);
    const held = listed(pairs.length, (i) => `$${this.shown(pairs[i])}$`, 12);
    const question = `Is your theory ${pairs.length > 0 ? `equivalent to ${held}` : 'empty'}? If not, type a clause that is missing.`;
    const [first = 'a', second = 'false'] = this.signature.names;
    const example = `${first} -> ${second}${this.weighted ? ' : 0.7' : ''}`;
    return this.reply(question, ['yes'], example, (reply) => {
      const lacking = (pair: WeightedClause) => !entails(hypothesis, pair, pair.degree);
      if (YES.test(reply)) {
        const forgotten = this.granted.find(lacking);
        if (forgotten) throw new InputError(`You granted ${this.worded(forgotten)}, which is still missing.`);
        return undefined;
      }
      const pair = this.read(reply);
      if (!lacking(pair)) throw new InputError('The hypothesis already entails that.');
      const clash = this.clash(pair);
      if (clash) throw new InputError(`That would entail ${this.worded(clash)}, which you denied.`);
      this.granted.push(pair);
      return pair;
    });
  }

  /** Asks only what earlier answers leave open, so the answers always fit some theory. */
  private holds(pair: WeightedClause): boolean {
    if (isSubset(pair.heads, pair.body) || entails(layersOf(this.granted), pair, pair.degree)) return true;
    if (this.clash(pair)) return false;
    const degree = this.weighted ? ` to degree at least $${decimal(pair.degree)}$` : '';
    const question = `Does your theory entail $${this.signature.tex(pair, Infinity)}$${degree}?`;
    const held = this.reply(question, ['yes', 'no'], undefined, (reply) => {
      if (!YES.test(reply) && !NO.test(reply)) throw new InputError('This question takes yes or no.');
      return YES.test(reply);
    });
    (held ? this.granted : this.denied).push(pair);
    return held;
  }

  private clash(pair: WeightedClause): WeightedClause | undefined {
    const theory = layersOf([...this.granted, pair]);
    return this.denied.find((each) => entails(theory, each, each.degree));
  }

  private read(reply: string): WeightedClause {
    if (NO.test(reply)) throw new InputError('A “no” needs a counterexample: type the clause itself.');
    const clause = parseClause(reply);
    const stranger = atomsIn(clause).find((name) => !this.signature.names.includes(name));
    if (stranger) throw new InputError(`“${stranger}” is not an atom of the theory in the set-up.`);
    if (this.weighted && clause.degree === undefined) throw new InputError('Add its degree, as in “: 0.7”.');
    return this.signature.read(this.weighted ? clause : { ...clause, degree: ONE });
  }

  /** The next line that `judge` accepts. A line that it refuses is reported, and the question stands. */
  private reply<T>(
    question: string,
    choices: string[],
    free: string | undefined,
    judge: (reply: string) => T,
  ): T {
    while (this.line < this.answers.length) {
      const reply = this.answers[this.line++];
      if (reply === '' || reply.startsWith('#')) continue;
      try {
        return judge(reply);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const complaint = `Line ${this.line}, “${shortened(reply, 30)}”, was passed over. ${error.message}`;
        this.run.find('your answers', 'refuted', plain(complaint));
      }
    }
    return waitForUser(this.run, 'answers', question, choices, free);
  }

  private shown(pair: WeightedClause): string {
    return this.weighted ? this.signature.pairTex(pair, Infinity) : this.signature.tex(pair, Infinity);
  }

  private worded(pair: WeightedClause): string {
    return this.weighted ? this.signature.pairText(pair) : this.signature.text(pair);
  }
}
