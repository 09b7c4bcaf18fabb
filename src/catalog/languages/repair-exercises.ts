import { onWorkbench, stagesPast, type Exercise, type TestCase } from '../../kit/exercises';
import { upTo } from '../../kit/mathematics';
import { tex } from '../../kit/words';

const goldLearner = (isNew: string) => `def learner(data):
    last, before = data[-1], data[:-1]
    if ${isNew}:
        return cofinite([])
    return finite(data)`;

const recordLearner = (idle: string) => `data, record = [], [0, 0, 0]
def start(): return finite([])

def step(last, datum):
    data.append(datum)
    seen = set(data) - {None}
    for e in range(3):
        wrong = seen ^ W(e, len(data))
        n = record[e] + 1
        if min(wrong | {n}) == n:
            record[e] = n
            return e, e
    return last, ${idle}`;

const rayLearner = (opening: string) => `def learner(data):
    seen = set(data) - {None}
    if not seen:
        return ${opening}
    return cofinite(range(min(seen)))`;

const intervalLearner = (bounded: string) => `def halts(e, steps):
    return phi(e, e, steps) is not None

def learner(data):
    seen = set(data) - {None}
    if not seen:
        return finite([])
    e, top = min(seen), max(seen)
    d = top - e
    if ${bounded}:
        return finite(range(e, top + 1))
    return cofinite(range(e))`;

const waiting = (name: string, turns: number) =>
  `${name}:\n    def main(x):\n        for turn in range(${turns}):\n            pass\n        return 0`;

const typed = (text: string, aim: TestCase['aim']): TestCase => ({
  on: `the text \`${text}\``,
  values: { text },
  aim,
});

const generated = (target: string, text: string, aim: TestCase['aim'], shelf?: string): TestCase => ({
  on: `\`${target}\` (${text})`,
  values: { target, text, ...(shelf && { shelf }) },
  aim,
});

export default [
  {
    id: 'repair-the-second-winner',
    title: 'Repair: a second index recurs',
    task: tex`As in Theorem 11, this learner outputs $e$ when $W_e$ agrees with the data further than before. Make it a [[partial|partial learner]] of any three different sets on the shelf.`,
    hint: 'Put many pauses into the text, and count what is output while no record is set.',
    ...onWorkbench(
      'set',
      recordLearner('finite([])'),
      { class: 'all r.e. sets', shelf: 'N\nevens\nodds' },
      (far) => [
        generated('evens', 'ascending', 'partial'),
        generated('N', 'ascending, pauses 60%', 'partial'),
        generated('odds', 'each 4', 'partial'),
        generated('evens', 'shuffled 2, pauses 50%', 'partial'),
        generated('3N', 'each 5', 'partial', '{0, 3}\n3N - {9}\n3N'),
        generated('{0, 3}', 'twice', 'partial', '3N\n{0, 3}\n{0}'),
        generated('N', 'ascending', 'partial', `N - {${far}}\n{0..${far}}\nN`),
        generated('{0, 3}', `delay 3 until ${far}`, 'partial', '{0}\n3N\n{0, 3}'),
      ],
    ),
    model: {
      answer: recordLearner('last'),
      why: 'A fixed filler recurs on every slow text. Repeating the last output only draws out a burst that would end anyway. A filler that is new each time works too.',
    },
  },
  {
    id: 'repair-what-is-new',
    title: 'Repair: what counts as new?',
    task: tex`This should be the [[confident|confident partial learner]] of Example 15, for the finite sets and $\mathbb N$. It passes the text on the screen. Repair it for the others.`,
    hint: 'Try a text for a set with two members, and then one with pauses.',
    ...onWorkbench(
      'set',
      goldLearner('[last] != before[-1:]'),
      { class: 'finite sets and N', aim: 'confident' },
      (far) => [
        generated('N', 'ascending', 'partial'),
        typed('(0, 1)*', 'partial'),
        typed('(0, #)*', 'partial'),
        typed('(#)*', 'partial'),
        typed('(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)*', 'partial'),
        generated('{0..49}', 'ascending', 'partial'),
        generated('N', 'each 3', 'partial'),
        generated('N', 'shuffled 4, pauses 40%', 'partial'),
        generated('evens', 'twice', 'confident'),
        {
          ...typed(`(${upTo(far).join(', ')})*`, 'partial'),
          on: `the numbers below ${far}, over and over`,
        },
      ],
    ),
    model: {
      answer: goldLearner('last not in before + [None]'),
      why: tex`A datum must be compared with all earlier ones. Then $\mathbb N$ recurs just if the content is infinite, and in that case each finite guess is left behind.`,
    },
  },
  {
    id: 'repair-the-opening-guess',
    title: 'Repair: one guess too many',
    task: tex`This learner settles on every ray $\{e, e + 1, \dots\}$. Make it [[conservative]] on them as well, so that no other output ever contains the target.`,
    hint: 'A limit forgives finitely many guesses, and conservativeness forgives none. How else may a text begin?',
    ...onWorkbench('set', rayLearner('cofinite([])'), { class: 'rays', aim: 'conservative' }, (far) => [
      generated('[3, inf)', 'shuffled 2', 'conservative'),
      ...(['conservative', 'partial'] as const).flatMap((aim) => [
        generated('[3, inf)', 'ascending, pauses 80%', aim),
        generated('[40, inf)', 'ascending, pauses 80%', aim),
        generated(`[${far}, inf)`, `ascending, after ${far} pauses`, aim),
        { ...generated(`[${1000 + far}, inf)`, 'ascending, after 3 pauses', aim), stages: 40 },
        generated('N', 'ascending, delay 0 until 20', aim),
        generated('[5, inf)', 'shuffled 6', aim),
      ]),
    ]),
    model: {
      answer: rayLearner('finite([])'),
      why: tex`After opening pauses, $\mathbb N$ overshoots every other ray, and any ray overshoots some ray. The empty set is safe. So is the ray from the least datum, which lies inside the target.`,
    },
  },
  {
    id: 'repair-the-halting-test',
    title: 'Repair: half a halting test',
    task: tex`The class of Theorem 29 has every ray $[e, \infty)$, and $[e, e + d]$ whenever $\varphi_e(e)$ halts, but not within $d$ steps. Make this an [[Ex|explanatory learner]] for it.`,
    hint: 'Program 1 on the shelf halts. Which sets of the class have 1 as their least member?',
    ...onWorkbench(
      'set',
      intervalLearner('halts(e, len(data))'),
      { class: 'all r.e. sets', shelf: ['never = {}', waiting('soon', 8), waiting('late', 40)].join('\n') },
      (far) => [
        generated('{1..5}', 'ascending', 'Ex'),
        generated('[1, inf)', 'ascending', 'Ex'),
        generated('N', 'each 50', 'Ex'),
        generated('{2..35}', 'shuffled 3', 'Ex'),
        generated('{2..42}', 'ascending', 'Ex'),
        generated('[1, inf)', 'ascending, pauses 30%', 'Ex'),
        typed('(1, 2, 3)*', 'Ex'),
        { ...generated('[2, inf)', 'ascending', 'Ex'), stages: 160 },
        generated('[1, inf)', 'twice', 'Ex'),
        generated('{0..3}', 'ascending', 'Ex', waiting('late', 30)),
        {
          ...generated(`{0..${far}}`, 'ascending', 'Ex', waiting('later', 2 * far)),
          stages: stagesPast(2 * far),
        },
        { ...generated('N', 'ascending', 'Ex', waiting('later', 2 * far)), stages: stagesPast(2 * far) },
      ],
    ),
    model: {
      answer: intervalLearner('halts(e, len(data)) and not halts(e, d)'),
      why: tex`Once $d$ has passed the halting time, $[e, e + d]$ is no longer in the class, and only the ray is left. The learner printed for Theorem 31 seems to lack this half of the test.`,
    },
  },
] satisfies Exercise[];
