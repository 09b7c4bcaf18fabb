import { learnerOf, predictsNumber, stepsOf, varied, type Exercise } from '../../kit/exercises';
import { PeriodicSequence, upTo, type Nat } from '../../kit/mathematics';
import { constantsIn, InputError, parseProgram } from '../../kit/parsing';
import { numeral, plural, tex } from '../../kit/words';

const [PLACES, STEPS] = [40, 100_000];

const opening = (first: string) => `def main(a, x):
    # At the fixed point, a is e. But me() is the index of p.
    if x == 0:
        return ${first}
    return x * x`;

const said = (value: Nat | undefined) => (value === undefined ? 'no answer' : `$${numeral(value)}$`);

const DOUBTER = `x, doubted = -1, False

def merge(value, a, b):
    global x, doubted
    x += 1
    if phi(a, x, 1000) not in (None, value):
        doubted = True
    return b if doubted else a`;

const FOUR_PROGRAMS = `zeros = (0)*
ones = (1)*
silent at 3 = None if x == 3 else 2 if x < 3 else 1
even places = None if x % 2 else 3 if x in (0, 4) else 0`;

const LONGEST_SUPPORT = 1000;

export default [
  {
    id: 'describe-yourself-by-another-name',
    title: 'Describe yourself by another name',
    task: tex`The fixed point $e$ does what $p$ does with $a = e$. Change $p$ so that $\varphi_e$ is [[self-describing]], has $\varphi_e(x) = x^2$ for $x \ge 1$, and yet does not begin with $e$.`,
    hint: 'First make it begin with its own index. Which built-ins turn an index into another one for the same function?',
    start: { entry: 'smn-pad-fixpoint', values: { program: opening('me()') }, at: { stage: 4 } },
    answer: { key: 'program' },
    model: {
      answer: opening('pad(a, 0)'),
      why: tex`The first value need only be *some* index of the function, and padding $e$ gives one. So does $\mathrm{smn}(p, e)$, by the very equation of the fixed point. The index of $p$ does not, since $p$ reads its input as a pair.`,
    },
    async check(trial, answer) {
      const { session, at } = await trial();
      const [{ e }] = stepsOf<{ e: number }>(session, 'fix');
      const valueOf = (index: number, x: number) => session.look().observer.value(index, x, STEPS);
      const fault = (text: string) => ({ text, spot: at(4) });
      const first = valueOf(e, 0);
      if (typeof first !== 'number') return fault(tex`At $0$, program $e$ gives ${said(first)}.`);
      const wanted = (x: number) => (x === 0 ? first : x * x);
      const near = constantsIn(answer).flatMap((c) => (Number.isSafeInteger((c + 1) ** 2) ? [c, c + 1] : []));
      for (const index of [e, first]) {
        const x = [...upTo(PLACES), ...near].find((x) => valueOf(index, x) !== wanted(x));
        if (x === undefined) continue;
        const who = index === e ? 'Program $e$' : `The first value is $${first}$, and that program`;
        return fault(`${who} gives ${said(valueOf(index, x))} at $${x}$, and not $${wanted(x)}$.`);
      }
      return first === e ? fault('It describes itself, but it begins with $e$.') : undefined;
    },
  },
  {
    id: 'where-the-ones-fall',
    title: 'Where do the ones fall?',
    hint: 'Place 0 holds the index. Can the guess f(0) ever predict a value that the adversary has yet to write?',
    answer: { placeholder: 'a place' },
    ...varied(
      { wait: 2, more: 1, ones: 3 },
      (random) => ({ wait: 1 + random.below(4), more: 1 + random.below(3), ones: 3 + random.below(2) }),
      ({ wait, more, ones }) => {
        const runs = upTo(ones).map((i) => wait + i * more);
        const place = runs.reduce((sum, zeros) => sum + zeros + 1, 0);
        return {
          task: tex`$N$ guesses the table if its data end in at least $k$ zeros, and $f(0)$ otherwise. At first $k = ${wait}$, and each $1$ that it reads raises $k$ by $${more}$. At which place does the adversary write its ${['third', 'fourth'][ones - 3]} $1$?`,
          start: {
            entry: 'non-union',
            values: {
              opponent: `def learner(data):\n    k = ${wait} + ${more} * data.count(1)\n    return table(data) if data[-k:] == [0] * k else data[0]`,
            },
            at: { stage: 1, line: 0 },
          },
          model: {
            answer: String(place),
            why: tex`The guess $f(0)$ is the adversary’s own program, and predicts nothing. The first table predicts $0$, so each $1$ follows just $k$ zeros. After the index come runs of $${runs.join(', ')}$ zeros, and with the ${plural(ones, 'one')} that makes $${place}$ places. Growing patience only delays the defeat.`,
          },
          check: predictsNumber(
            place + 4,
            'the place of that $1$',
            (session) => stepsOf<{ x: number }>(session, 'spring')[ones - 1].x,
          ),
        };
      },
    ),
  },
  {
    id: 'fool-the-doubter',
    title: 'Fool a merger that checks',
    task: tex`This merger follows $A$ until program $f(0)$ gives a wrong value, and then $B$. So it learns SD. Type a function of [[finite-support|finite support]], with $f(0) \le 3$, on which it fails. Programs $0$ and $1$ are constant, with those values. Program $2$ gives $2, 2, 2$, nothing at $3$, and then ones. Program $3$ gives $3$ at $0$ and $4$, nothing at odd places, and $0$ elsewhere.`,
    hint: 'You need a program that is not right, and is never caught with a wrong value, however many zeros come.',
    start: {
      entry: 'teams',
      values: { opponent: DOUBTER, shelf: FOUR_PROGRAMS, target: '1, 1, 1, (0)*' },
      at: { stage: 6 },
    },
    answer: { key: 'target' },
    model: {
      answer: '3, 0, 0, 0, 3, (0)*',
      why: tex`Program $3$ agrees with this function wherever it answers, so the merger follows $A$ for ever. But it is partial, and so is wrong. Programs $1$ and $2$ are caught by the final zeros, and program $0$ is either caught or right.`,
    },
    async check(trial, answer) {
      const f = parseProgram(answer, 'function').exact?.(() => undefined);
      if (!(f instanceof PeriodicSequence) || f.opening.length > LONGEST_SUPPORT)
        throw new InputError(
          `Type up to ${LONGEST_SUPPORT} values, and then a repeating tail, as in 1, 4, (0)*.`,
        );
      const last = f.opening.length + 8;
      const { session, at } = await trial({ stages: last + 1 });
      const fault = (text: string) => ({ text, spot: at(last) });
      if (f.cycle.some((value) => value !== 0)) return fault('This function does not have finite support.');
      if (f.at(0) > 3) return fault('Its first value must be at most $3$.');
      if (learnerOf(session).indexAt(last) !== f.at(0))
        return fault(`Program $${f.at(0)}$ gives a wrong value. So the merger turns to $B$, which is right.`);
      return f.equals(PeriodicSequence.ZEROS)
        ? fault('The merger follows $A$ for ever, and $A$ is right.')
        : undefined;
    },
  },
] satisfies Exercise[];
