import { learnerOf, onWorkbench, predictsNumber, varied } from '../../kit/exercises';
import type { Exercise, TestCase } from '../../kit/exercises';
import { upTo } from '../../kit/mathematics';
import { plural, tex } from '../../kit/words';

const RETREATS = 4;
const DATA = 14;

const PATIENT = `def learner(data):
    seen, quiet = set(), 0
    for x in data:
        if x is None or x in seen:
            quiet += 1
        else:
            seen.add(x)
            quiet = 0
    # cofinite([]) is an index of all numbers.
    return cofinite([]) if quiet < len(seen) else finite(seen)`;

const ALL_BUT_ONE = `def main(i, x):
    return x != i

def name(i):
    return f"ℕ − {{{i}}}"`;

const leavingOut = (holes: string) => `def learner(data):
    seen = set(data) - {None}
    missing = [x for x in range(max(seen, default=0) + 2) if x not in seen]
    # cofinite(holes) is an index of all numbers but those.
    return cofinite(${holes})`;

const without = (hole: number, text: string): TestCase => ({
  on: tex`$\mathbb N - \{${hole}\}$ (${text})`,
  values: { target: `member(${hole})`, text },
  aim: 'Ex',
});

export default [
  {
    id: 'count-the-informed-changes',
    title: 'Count the mind changes on an informant',
    hint: 'Which labels matter before the first −, and which after it?',
    answer: { placeholder: 'a number' },
    ...varied(
      ['2+', '0+', '5-', '0+', '1-', '7+', '#', '3+'],
      (random) => {
        const [out, ...others] = random.shuffle(upTo(10));
        const labelled = others.slice(0, 6).map((x) => `${x}${random.chance(0.7) ? '+' : '-'}`);
        return random.shuffle([`${out}-`, ...labelled, labelled[0]]);
      },
      (data) => {
        const firstOut = data.findIndex((datum) => datum.endsWith('-'));
        const news = data.filter(
          (datum, n) => n > firstOut && datum.endsWith('+') && data.indexOf(datum) === n,
        );
        const opening =
          firstOut > 0
            ? tex`The first $-$ ends the guess $\mathbb N$, which is one change.`
            : tex`The first label is $-$, so $\mathbb N$ is never guessed.`;
        return {
          task: tex`A learner says $\mathbb N$ until some number is labelled $-$, and from then on the numbers labelled $+$. It guesses after each item of $${data
            .join(tex`,\ `)
            .replace(/[+-]/g, '{$&}')
            .replace('#', tex`\#`)}$. How many [[mind-change|mind changes]] does it make?`,
          start: { entry: 'informant-learns-more', values: { text: data.join(', ') }, at: { stage: 0 } },
          model: {
            answer: String(news.length + Math.min(firstOut, 1)),
            why: `${opening} After that only a new number with a $+$ changes the guess, and that happens ${plural(news.length, 'time')}.`,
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
    id: 'outwait-the-patient-learner',
    title: 'Be Gold’s adversary',
    task: tex`This learner says $\mathbb N$, unless nothing new has come for as many stages as it has seen numbers. Then it says the numbers seen. It learns every finite set, and is right on $0, 1, 2, \dots$ Type a text on which it gives up the guess $\mathbb N$ ${RETREATS} times within the first ${DATA} data.`,
    hint: 'Each wait is longer than the last, and you have no datum to spare. A pause is typed #.',
    start: {
      entry: 'try-language-learner',
      values: {
        opponent: PATIENT,
        class: 'finite sets and N',
        aim: 'Ex',
        target: 'N',
        text: '0, 1, 2, 3, #, #, #, #, 4',
      },
      at: { stage: 8 },
    },
    answer: { key: 'text' },
    model: {
      answer: '0, #, 1, #, #, 2, #, #, #, 3, #, #, #, #',
      why: tex`Show one new number, and wait until the learner retreats. Going on like this for ever gives a text for $\mathbb N$ on which it never settles. So it is no exception to Gold’s theorem.`,
    },
    async check(trial) {
      const { session, at } = await trial({ stages: DATA });
      const saysAll = learnerOf(session)
        .indices()
        .slice(0, DATA)
        .map((index) => session.run.machine.name(index) === 'ℕ');
      const retreats = saysAll.filter((now, n) => saysAll[n - 1] && !now).length;
      if (retreats >= RETREATS) return undefined;
      return {
        text: tex`In ${plural(saysAll.length, 'datum', 'data')}, it gives up $\mathbb N$ only ${plural(retreats, 'time')}.`,
        spot: at(Math.max(0, saysAll.length - 1)),
      };
    },
  },
  {
    id: 'repair-the-missing-number',
    title: 'Repair: all numbers but one',
    task: tex`The class holds each set $\mathbb N - \{k\}$. This learner leaves out every number that the text has skipped. It settles when the numbers come in order. Make it [[Ex|learn the class]] from every [[text]].`,
    hint: 'A skipped number may be the hole, or only late. Which skipped number will be the hole in the end?',
    ...onWorkbench('set', leavingOut('missing[:-1]'), { class: ALL_BUT_ONE }, (far) => [
      without(3, 'ascending'),
      without(3, 'shuffled 5'),
      without(0, 'ascending, after 9 pauses'),
      without(7, `ascending, delay 2 until ${far + 10}`),
      without(far, 'shuffled 2, pauses 20%'),
      // Many numbers are late all through this run, so a learner cannot wait until just one is missing.
      without(0, 'shuffled 3, blocks of 400'),
    ]),
    model: {
      answer: leavingOut('missing[:1]'),
      why: tex`Leave out just the least number that has not come. The numbers below $k$ all come in the end, and $k$ never does. With $\mathbb N$ added to the class this would fail, since the least missing number would grow for ever.`,
    },
  },
] satisfies Exercise[];
