// The user as teacher. The run is replayed with the answers so far, and ends at the first open question.
import type { Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import { InputError } from '../../../kit/parsing';
import { line, listed, plain, shortened, tex, type Line } from '../../../kit/words';
import { decimal, ONE, type Degree } from './degrees';
import { BOTTOM, entails, isSubset, layersOf, membersOf, pairsOf } from './horn';
import type { Atoms, Clause, Layers, Pair } from './horn';
import { atomsIn, parseClause } from './parse-theory';
import type { Signature, Target } from './target';
import { TruthfulTeacher, type Manner, type Teacher } from './teachers';

const YES = /^y(es)?\.?$/i;
const NO = /^no?\.?$/i;

/** Unwinds the learner, once the question has been put to the user. */
class Unanswered {}

class UserTeacher implements Teacher {
  private readonly granted: Pair[] = [];
  private readonly denied: Pair[] = [];
  private line = 0;

  constructor(
    private readonly run: Run,
    private readonly signature: Signature,
    private readonly answers: readonly string[],
    private readonly weighted: boolean,
  ) {}

  member({ body, heads }: Clause, degree: Degree): Atoms {
    // ⊥ goes last, since it is the least natural question.
    const order = [...membersOf(heads & ~BOTTOM), ...membersOf(heads & BOTTOM)];
    return order.reduce((held, head) => (this.holds({ body, heads: head, degree }) ? held | head : held), 0n);
  }

  counterexample(hypothesis: Layers): Pair | undefined {
    const pairs = pairsOf(hypothesis);
    const held = listed(pairs.length, (i) => `$${this.shown(pairs[i])}$`, 12);
    const question = `Is your theory ${pairs.length > 0 ? `equivalent to ${held}` : 'empty'}? If not, type a clause that is missing.`;
    const [first = 'a', second = 'false'] = this.signature.names;
    const example = `${first} -> ${second}${this.weighted ? ' : 0.7' : ''}`;
    return this.reply(question, ['yes'], example, (reply) => {
      const lacking = (pair: Pair) => !entails(hypothesis, pair, pair.degree);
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
  private holds(pair: Pair): boolean {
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

  private clash(pair: Pair): Pair | undefined {
    const theory = layersOf([...this.granted, pair]);
    return this.denied.find((each) => entails(theory, each, each.degree));
  }

  private read(reply: string): Pair {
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
    this.run.ask('answers', question, choices, free);
    throw new Unanswered();
  }

  private shown(pair: Pair): string {
    return this.weighted ? this.signature.pairTex(pair, Infinity) : this.signature.tex(pair, Infinity);
  }

  private worded(pair: Pair): string {
    return this.weighted ? this.signature.pairText(pair) : this.signature.text(pair);
  }
}

export interface Teaching {
  teacher: Manner | 'you';
  answers: readonly string[];
  seed?: number;
}

/** The teacher chosen in the set-up. One that is not `weighted` talks of clauses without degrees. */
export const teacherFor = (
  run: Run,
  target: Target,
  { teacher, answers, seed }: Teaching,
  weighted = true,
): Teacher =>
  teacher === 'you'
    ? new UserTeacher(run, target.signature, answers, weighted)
    : new TruthfulTeacher(target, teacher, seed);

/** Why a result or a count may differ from what the theory in the set-up promises. */
export const excuseOf = (teacher: Teacher): string | undefined =>
  teacher instanceof UserTeacher ? 'Your answers were for another theory.' : undefined;

/** The line of a proof that introduces the teacher. It lights up while the user is being asked. */
export const teacherLine = (text: string): Line<[]> =>
  line(text, () => tex`You are the teacher, and the learner waits for your answer.`);

/** Runs a construction until it ends, or needs an answer that the user has not given. */
export function* untilUnanswered(run: Run, waiting: Line<[]>, construction: Work<string>): Work<string> {
  try {
    return yield* construction;
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    run.flag();
    yield run.at(waiting);
    return 'The learner waits for your answer.';
  }
}
