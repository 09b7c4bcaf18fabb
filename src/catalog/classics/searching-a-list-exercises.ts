import { channelOf, learnerOf, onWorkbench, predictsNumber, varied } from '../../kit/exercises';
import type { Exercise, TestCase } from '../../kit/exercises';
import { pair, upTo } from '../../kit/mathematics';
import { plural, tex } from '../../kit/words';
import type { Outputs } from './generation-in-the-limit/outputs';
import { wordName } from './lib/words/languages';
import { accepts, automatonIn, firstDifference } from './regular-from-informant/automata';
import { regularTarget } from './regular-from-informant/target';

const WORDS = 8;

const TWO_DENTS = `def main(i, x):
    return 0 if x in unpair(i) else x`;

const searching = (places: string) => `def start():
    return 0, []

def step(state, datum):
    i, data = state
    data.append(datum)
    # member(i) is an index of the function at place i of the list.
    while any(phi(member(i), x) != data[x] for x in ${places}):
        i += 1
    return (i, data), member(i)`;

const dentedAt = (a: number, b: number): TestCase => ({
  on: tex`the function that is $0$ at $${a}$ and $${b}$`,
  values: { target: `member(${pair(a, b)})` },
  aim: 'Ex',
});

export default [
  {
    id: 'repair-the-short-memory',
    title: 'Repair: a search with a short memory',
    task: tex`The list holds each function that is $0$ at two places $a$ and $b$, which may be equal, and is $x$ at every other $x$. This learner walks down the list whenever a new value refutes its candidate. It always settles, but not always rightly. Make it [[Ex|learn the list]].`,
    hint: 'The old candidate had passed all the earlier values. Has the new one?',
    ...onWorkbench('function', searching('[len(data) - 1]'), { class: TWO_DENTS }, (far) => [
      dentedAt(2, 5),
      dentedAt(0, 0),
      dentedAt(4, 4),
      dentedAt(7, 6),
      dentedAt(1, far),
      dentedAt(far >> 1, far + 1),
    ]),
    model: {
      answer: searching('range(len(data))'),
      why: 'A new candidate must be tested on all the data. Otherwise the learner may stop at a function whose only error lies behind it, and no later value will move it on.',
    },
  },
  {
    id: 'teach-an-automaton',
    title: 'Teach an automaton in a few words',
    task: tex`With the words in order, the learner needs $45$ of them to find the automaton for the words that end in $01$. A good teacher needs far fewer. Type at most ${WORDS} labelled words, such as $001{+}$ and $10{-}$, after which its guess is exactly that language.`,
    hint: 'Draw the automaton, which has three states. The positive words must use all six edges. Then watch the folding, and add a negative word against the first wrong merge.',
    start: { entry: 'regular-from-informant', values: { text: '01+, 001+, 10-' }, at: { stage: 2 } },
    answer: { key: 'text' },
    model: {
      answer: '001+, 101+, 0101+, 01101+, 0-, 1-',
      why: tex`Between them the four positive words use every edge. Each wrong merge would then accept $0$ or $1$, so two negative words refuse them all.`,
    },
    async check(trial) {
      const { session, at } = await trial({ stages: WORDS + 1 });
      const learner = learnerOf(session);
      const { length } = learner.outputs;
      const spot = at(Math.max(0, length - 1));
      if (length === 0) return { text: 'No word has come, so there is no guess.', spot };
      if (length > WORDS) return { text: `That is more than ${plural(WORDS, 'datum', 'data')}.`, spot };
      const guess = automatonIn(session.run.machine.peek(learner.indexAt(length - 1))!)!;
      const word = firstDifference(guess, automatonIn(regularTarget.parse('ends in 01'))!);
      if (word === undefined) return undefined;
      return {
        text: `The last guess wrongly ${accepts(guess, word) ? 'accepts' : 'rejects'} ${wordName(word)}.`,
        spot,
      };
    },
  },
  {
    id: 'the-last-critical-set',
    title: 'What does the generator output?',
    hint: 'List the kept sets. Go through them from the last, and ask whether its least unseen member lies in all the earlier ones.',
    answer: { placeholder: 'a number' },
    ...varied(
      { gap: 42, stage: 6 },
      (random) => ({
        gap: random.shuffle([16, 18, 20, 30, 35, 45, 56, 63, 70, 77])[0],
        stage: 6 + random.below(2),
      }),
      ({ gap, stage }) => {
        const data = upTo(stage + 1).map((k) => k * gap);
        const steps = upTo(stage + 2).filter((d) => gap % d === 0);
        const chosen = steps.findLast((d) => steps.every((earlier) => earlier > d || d % earlier === 0))!;
        return {
          task: tex`$L_i$ holds the multiples of $i + 1$. The text begins $${data.join(', ')}$, so at stage $${stage}$ the [[generation|generator]] looks at $L_0, \dots, L_{${stage}}$. It outputs the least unseen member of the last critical set. Which number is that?`,
          start: { entry: 'generation-in-the-limit', values: { text: data.join(', ') }, at: { stage: 0 } },
          model: {
            answer: String(chosen),
            why: tex`The kept sets are the multiples of $${steps.join(', ')}$. Each has its step for its least unseen member, and is critical just if all the earlier steps divide that. The last such step is $${chosen}$.`,
          },
          check: predictsNumber(
            stage,
            'the output',
            (session) => channelOf<Outputs>(session, 'outputs').rows[stage].output,
          ),
        };
      },
    ),
  },
] satisfies Exercise[];
