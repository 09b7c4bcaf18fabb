import { learnerOf, varied } from '../../kit/exercises';
import type { Exercise } from '../../kit/exercises';
import { PAUSE, upTo, type Seeded } from '../../kit/mathematics';
import { plural, tex } from '../../kit/words';
import { parsePattern } from './pattern-languages/parse-pattern';
import { patternName, patternOf } from './pattern-languages/patterns';

const CHANGES = 15;
const DATA = 40;

/** Three words of six letters, with a longer one before them and another among them. */
function someWords(random: Seeded): string[] {
  const [a, b, c] = random.shuffle(['001', '010', '011', '100', '101', '110']);
  const columns = random.shuffle([a, a, b, c, random.chance(0.5) ? b : '000', '111']);
  const [first, second, third] = upTo(3).map((row) => columns.map((column) => column[row]).join(''));
  const longer = () =>
    upTo(7)
      .map(() => random.below(2))
      .join('');
  return [longer(), first, second, longer(), third];
}

export default [
  {
    id: 'read-the-columns',
    title: 'Which pattern is guessed?',
    hint: 'Which words count? Two columns that both change need not change in the same way.',
    answer: { placeholder: 'x0yx' },
    ...varied(['0110100', '010011', '111001', '1011011', '010110'], someWords, (words) => {
      const stack = words.filter(({ length }) => length === 6);
      const columns = upTo(6).map((place) => stack.map((word) => word[place]).join(''));
      const answer = patternName(
        patternOf(columns.map((column) => (/01|10/.test(column) ? column : column[0]))),
      );
      const last = words.length - 1;
      return {
        task: tex`The learner of patterns reads the words $${words.join(tex`,\ `)}$. Which pattern does it guess after the last? Name the variables as you like.`,
        start: { entry: 'pattern-languages', values: { text: words.join(', ') }, at: { stage: 0 } },
        model: {
          answer,
          why: tex`Only the three shortest words count. Read downwards, their columns are $${columns.join(tex`,\ `)}$. A column of one letter keeps it, and the others share a variable just if they are equal.`,
        },
        async check(trial, typed) {
          const pattern = parsePattern(typed);
          const { session, at } = await trial({ stages: words.length });
          const guess = parsePattern(session.run.machine.name(learnerOf(session).indexAt(last)));
          if (pattern.length !== guess.length)
            return {
              text: 'The guess is as long as the shortest word so far, and yours is not.',
              spot: at(last),
            };
          const place = guess.findIndex((symbol, i) => symbol !== pattern[i]);
          return place < 0
            ? undefined
            : { text: `Yours first differs from the guess at symbol ${place + 1}.`, spot: at(last) };
        },
      };
    }),
  },
  {
    id: 'a-long-chain-upwards',
    title: 'A long chain, without counting down',
    task: tex`Counting down makes the learner of two progressions [[mind-change|change its mind]] as often as you like. Do it counting *up*: type a text in which no number is smaller than an earlier one, and which forces ${CHANGES} mind changes within the first ${DATA} data.`,
    hint: 'You cannot lower a start, so lower a step. A new step divides the old one: which first step can fall many times?',
    start: { entry: 'finite-elasticity', values: { text: '0, 1, 4, 9, 16, 25, 36' }, at: { stage: 6 } },
    answer: { key: 'text' },
    model: {
      answer: upTo(CHANGES + 1)
        .map((k) => 2 ** CHANGES - 2 ** (CHANGES - k))
        .join(', '),
      why: tex`Each gap is half the one before. The learner puts the newest number in a half of its own, and the next forces it to halve the step of the other. A larger power of $2$ gives a longer chain, but the first gap already limits it: a step cannot be halved for ever.`,
    },
    async check(trial) {
      const { session, at } = await trial({ stages: DATA });
      const { run } = session;
      const learner = learnerOf(session);
      let largest = 0;
      for (let stage = 0; stage < learner.outputs.length; stage++) {
        const datum = run.tape.datumAt(learner.outputs.steps.at(stage)) ?? PAUSE;
        if (datum !== PAUSE && datum < largest)
          return { text: `The text goes down, from $${largest}$ to $${datum}$.`, spot: at(stage) };
        largest = Math.max(largest, datum);
      }
      const { length } = learner.retractions;
      if (length >= CHANGES) return undefined;
      return {
        text: `The learner changes its mind only ${plural(length, 'time')}.`,
        spot: at(Math.max(0, learner.outputs.length - 1)),
      };
    },
  },
] satisfies Exercise[];
