import { learnerOf, onWorkbench, predictsNumber, stepsOf, varied } from '../../kit/exercises';
import type { Exercise, TestCase } from '../../kit/exercises';
import { PeriodicSequence, upTo } from '../../kit/mathematics';
import { InputError, parseShelf } from '../../kit/parsing';
import { tex } from '../../kit/words';

const TWO_OR_FOUR = `def members(i):
    # Even i codes two gaps between members, and odd i four.
    gaps = unpair(i // 2)
    if i % 2:
        gaps = unpair(gaps[0]) + unpair(gaps[1])
    return [sum(gaps[:k + 1]) + k for k in range(len(gaps))]

def main(i, x):
    return x in members(i)

def name(i):
    return "{" + ", ".join(str(x) for x in members(i)) + "}"`;

function twoOrFour(members: number[], text: string): TestCase {
  const [a, b, c, d] = members.map((x, k) => x - (members[k - 1] ?? -1) - 1);
  const i =
    members.length === 2 ? `2 * pair(${a}, ${b})` : `2 * pair(pair(${a}, ${b}), pair(${c}, ${d})) + 1`;
  return {
    on: tex`$\{${members.join(', ')}\}$ (${text})`,
    values: { target: `member(${i})`, text },
    aim: 'Ex with at most 1 mind change',
  };
}

const squaresBut = (name: string, anomalies: number[]) =>
  `${name} = x * x + (x in (${anomalies.join(', ')}))`;

const TARGET = new PeriodicSequence([], [1, 2]);
/** Which guesses must have finitely many errors, and which must not. */
const WANTED = [
  { n: 4, finite: true },
  { n: 8, finite: false },
  { n: 12, finite: true },
];

const endsLike = (f: PeriodicSequence, g: PeriodicSequence) =>
  f.startingWith(upTo(Math.max(f.opening.length, g.opening.length)).map((x) => g.at(x))).equals(g);

export default [
  {
    id: 'spend-one-change-well',
    title: 'Make one mind change do',
    task: tex`The class holds the sets with exactly two members, and those with exactly four. This learner changes its mind at every new number. Write one that [[Ex|learns]] the class with at most one [[mind-change|mind change]]. It may return the string “?” for [[no-guess|no guess]].`,
    hint: 'Leaving “?” is free. When must the learner first guess, and is it worth changing when it has seen three numbers?',
    ...onWorkbench('set', 'def learner(data):\n    return finite(data)', { class: TWO_OR_FOUR }, (far) => [
      twoOrFour([1, 3, 4, 8], 'ascending'),
      twoOrFour([2, 5], 'ascending, after 9 pauses'),
      twoOrFour([0, 1, 2, 3], 'shuffled 2, repeats 60%'),
      twoOrFour([0, far], 'shuffled 3, pauses 40%'),
      twoOrFour([2, 5, 6, 7], `ascending, delay 7 until ${far + 10}`),
      twoOrFour([2, 5, 6, 7], `ascending, after ${far + 10} pauses`),
    ]),
    model: {
      answer: `def learner(data):
    seen = []
    for x in data:
        if x is not None and x not in seen:
            seen.append(x)
    if len(seen) < 2:
        return "?"
    return finite(seen if len(seen) == 4 else seen[:2])`,
      why: tex`Wait for two numbers, and guess them. A third proves that guess wrong, but do not guess the three: the one change is needed for the fourth. No learner does without it: each set of two must be named, and lies inside a set of four.`,
    },
  },
  {
    id: 'count-the-unpaved-guesses',
    title: 'How many guesses are wrong?',
    hint: 'After n values, S copies the places below n. Take the two programs of E in turn.',
    answer: { placeholder: 'a number' },
    ...varied(
      { early: [1, 3], turn: 7, late: [4, 10] },
      (random) => {
        const turn = 7 + random.below(4);
        return {
          early: [random.below(2), 2 + random.below(4)],
          turn,
          late: [2 + random.below(5), turn + 1 + random.below(6)],
        };
      },
      ({ early, turn, late }) => {
        const last = late[1] + 4;
        return {
          task: tex`The target is $x^2$. Program $0$ has [[anomaly|anomalies]] at $${early.join('$ and $')}$, and program $1$ at $${late.join('$ and $')}$. Both learners guess after each value. The first ${turn - 1} guesses of $E$ are program $0$, and all later ones program $1$. How many guesses of $S$ are wrong?`,
          start: {
            entry: 'bc-not-ex',
            values: {
              learner: `def learner(data):\n    return 0 if len(data) < ${turn} else 1`,
              shelf: `${squaresBut('first try', early)}\n${squaresBut('second try', late)}`,
            },
            at: { stage: 0 },
          },
          model: {
            answer: String(early[1] + late[1] - turn + 1),
            why: tex`The guess after $n$ values is wrong just if the program of $E$ has an anomaly at $n$ or beyond. That is so for $n = 1, \dots, ${early[1]}$, and again for $n = ${turn}, \dots, ${late[1]}$. In between $S$ is right, and has no way to know it.`,
          },
          check: predictsNumber(last, 'the number of wrong guesses', (session) => {
            const { observer } = session.look();
            const errs = (e: number) => upTo(last).some((x) => observer.value(e, x) !== x * x);
            return learnerOf(session).indices().filter(errs).length;
          }),
        };
      },
    ),
  },
  {
    id: 'make-harrington-relapse',
    title: 'Make Harrington’s learner relapse',
    task: tex`The target is $1, 2, 1, 2, \dots$ Put rivals on the [[shelf]] before it, so that the guess after $4$ values has finitely many errors, the guess after $8$ has infinitely many, and the guess after $12$ has finitely many again. Type each rival on a line, as values with a repeating tail.`,
    hint: 'For large x a guess follows the first program that fits its data. Must that program be right for the guess to have finitely many errors?',
    start: {
      entry: 'harrington-bc-star',
      values: { target: '(1, 2)*', slowness: '0', shelf: 'impostor = 1, 2, 1, 2, 1, 2, 1, 2, 1, (0)*' },
      at: { stage: 11 },
    },
    answer: { key: 'shelf' },
    model: {
      answer: 'one slip = 1, 2, 1, 2, 1, 0, (1, 2)*\nimpostor = 1, 2, 1, 2, 1, 2, 1, 2, 1, (0)*',
      why: tex`The first rival has just one error, and leads until $f(5)$ exposes it. Then the impostor leads, with infinitely many, until $f(9)$ comes. So meeting the demand of BC* once is no sign that the learner has arrived.`,
    },
    async check(trial, answer) {
      const rivals = parseShelf(answer, 'function').map((term) => term.exact?.(() => undefined));
      if (!rivals.every((rival) => rival instanceof PeriodicSequence))
        throw new InputError('Type each rival as values with a repeating tail, as in 1, 2, 0, (1, 2)*.');
      const { session, at } = await trial({ stages: WANTED.at(-1)!.n });
      const outlooks = stepsOf<{ leader?: number }>(session, 'time');
      for (const { n, finite } of WANTED) {
        const { leader } = outlooks[n - 1];
        const followed = leader === undefined ? PeriodicSequence.ZEROS : [...rivals, TARGET][leader];
        if (endsLike(followed, TARGET) === finite) continue;
        const does = leader === undefined ? 'finds no program, and says $0$' : `follows program $${leader}$`;
        return {
          text: `For large $x$, guess ${n} ${does}. So it has ${finite ? 'infinitely' : 'only finitely'} many errors.`,
          spot: at(n - 1),
        };
      }
      return undefined;
    },
  },
] satisfies Exercise[];
