import { learnerOf, predictsNumber, unless, varied, type Exercise } from '../../kit/exercises';
import { PeriodicSet, upTo } from '../../kit/mathematics';
import { InputError } from '../../kit/parsing';
import { ANGLUIN_CONSERVATIVE, DECISIVE, NON_U_SHAPED, SET_DRIVEN } from '../../kit/verdicts';
import { plural, tex } from '../../kit/words';

const STAGES = 30;

export default [
  {
    id: 'count-the-waverings',
    title: 'How often does V change its mind?',
    hint: 'After each datum find the least number e and the greatest. Does the interval of that e reach so far?',
    answer: { placeholder: 'a number' },
    ...varied(
      { sizes: [1, 6, 0, 2], data: [3, 5, 6, 1, 7, 8, 0] },
      (random) => ({
        sizes: upTo(4).map((e) => 2 + random.below(7 - e)),
        data: [3, ...random.shuffle([0, 1, 2, 4, 5, 6, 7, 8]).slice(0, 5 + random.below(3))],
      }),
      ({ sizes, data }) => {
        const guesses = data.map((_, n) => {
          const seen = data.slice(0, n + 1);
          const e = Math.min(...seen);
          return `${Math.max(...seen) <= e + sizes[e] ? 'L' : 'H'}_${e}`;
        });
        const changes = guesses.filter((guess, n) => n > 0 && guess !== guesses[n - 1]).length;
        return {
          task: tex`The sets $W_0, \dots, W_3$ have $${sizes.join(', ')}$ members, and $V$ sees them all listed at once. It guesses after each of $${data.join(', ')}$. How many [[mind-change|mind changes]] does it make?`,
          start: {
            entry: 'vacillation-beats-ex',
            values: {
              shelf: sizes.map((size) => `{${upTo(size).join(', ')}}`).join('\n'),
              text: data.join(', '),
            },
            at: { stage: 1 },
          },
          model: {
            answer: String(changes),
            why: tex`With least number $e$, it guesses $L_e$ while the data end by $e + |W_e|$, and $H_e$ once they pass that. So the guesses are $${guesses.join(', ')}$, with ${plural(changes, 'change')}. Only a set $W_e$ that is still growing can bring it back from $H_e$ to $L_e$.`,
          },
          check: predictsNumber(
            data.length - 1,
            'the number of mind changes',
            (session) => learnerOf(session).changes.length,
          ),
        };
      },
    ),
  },
  {
    id: 'return-without-a-u-turn',
    title: 'Go back without a U-turn',
    task: tex`The text is $0, 1, 2, 3$, and then pauses. Write a learner that ends on the right set, and on this text is [[set-driven]], [[angluin-conservative|conservative]] and [[non-U-shaped]], but not [[decisive]].`,
    hint: 'It must return to a set that it has left, and that cannot be the target. When may a conservative learner leave a guess? Must its next guess fit the data?',
    start: {
      entry: 'set-driven-restricts',
      preset: 'all lamps lit',
      values: { learner: 'def learner(data):\n    return finite(data)', text: '0, 1, 2, 3, (#)*' },
      at: { stage: 8 },
    },
    answer: { key: 'learner' },
    model: {
      answer:
        'def learner(data):\n    seen = set(data) - {None}\n    return finite([0] if len(seen) == 3 else seen)',
      why: tex`The guesses are $\{0\}$, $\{0, 1\}$, $\{0\}$ and the target. Each is left only when the data contradict it, and the return is to a wrong set. A conservative learner can return only to a guess that the data have contradicted, so one that is also consistent is decisive.`,
    },
    async check(trial, answer) {
      if (!/\bdef\b/.test(answer)) throw new InputError('Write the learner out as a program.');
      const tried = await trial({ stages: STAGES });
      const { session, at } = tried;
      const last = session.look().observer.exact(learnerOf(session).indices().at(-1)!);
      if (!(last instanceof PeriodicSet && last.equals(PeriodicSet.finite(upTo(4)))))
        return { text: tex`Its last guess is not seen to be $\{0, 1, 2, 3\}$.`, spot: at(STAGES - 1) };
      for (const { name } of [SET_DRIVEN, ANGLUIN_CONSERVATIVE, NON_U_SHAPED]) {
        const failure = unless(tried, name, `The lamp “${name}” is not lit.`);
        if (failure) return failure;
      }
      const findings = session.run.findings(session.look());
      return findings.some(({ title, status }) => title === DECISIVE.name && status === 'refuted')
        ? undefined
        : { text: 'It is never seen to return to a set that it has left.', spot: at(STAGES - 1) };
    },
  },
] satisfies Exercise[];
