import type { Markers } from '../../kit/charts';
import {
  channelOf,
  learnerOf,
  passesAll,
  predictsConjecture,
  predictsNumber,
  varied,
} from '../../kit/exercises';
import { upTo } from '../../kit/mathematics';
import type { Exercise } from '../../kit/exercises';
import { plural, tex } from '../../kit/words';

const tellTale = (member: string) => `def main(i, x):\n    if x == ${member}:\n        return 0`;

export default [
  {
    id: 'after-a-pause',
    title: 'The conjecture after a pause',
    hint: 'Is the last datum new?',
    answer: { placeholder: '{0, 2} or N' },
    ...varied(
      ['3', '1', '3', '#', '4', '4'],
      (random) => [
        ...random.shuffle(['#', ...upTo(4).map(() => String(random.below(7)))]),
        random.chance(0.2) ? '#' : String(random.below(7)),
      ],
      (data) => {
        const numbers = data.filter((datum) => datum !== '#');
        const isNew = data[5] !== '#' && data.indexOf(data[5]) === 5;
        return {
          task: tex`The learner of Example 15 has read $${data.join(', ').replaceAll('#', tex`\#`)}$. Which set does it conjecture now?`,
          start: { entry: 'gold-confident', values: { text: [...data, 7].join(', ') }, at: { stage: 5 } },
          model: {
            answer: isNew ? 'N' : `{${[...new Set(numbers)].sort().join(', ')}}`,
            why: isNew
              ? tex`The last datum is new, so the learner names $\mathbb N$.`
              : 'The last datum brings no new number, so the learner names the content. A pause adds nothing to it.',
          },
          check: predictsConjecture(5, 'set'),
        };
      },
    ),
  },
  {
    id: 'five-mind-changes',
    title: 'Force five mind changes',
    task: 'Type a text of at most six data on which this learner changes its mind five times.',
    hint: 'It must change its mind at every datum after the first.',
    start: { entry: 'gold-confident', values: { text: '0, 1, 2' }, at: { stage: 2 } },
    answer: { key: 'text' },
    model: {
      answer: '0, 0, 1, 1, 2, 2',
      why: tex`New and old data alternate, so the learner swings between $\mathbb N$ and the content.`,
    },
    async check(trial) {
      const { session, at } = await trial({ stages: 7 });
      const outputs = learnerOf(session).indices();
      if (outputs.length > 6) return { text: 'This text has more than six data.', spot: at(6) };
      const still = outputs.findIndex((index, n) => n > 0 && index === outputs[n - 1]);
      if (still > 0)
        return {
          text: `At stage ${still} the learner keeps its conjecture, which leaves too few data.`,
          spot: at(still),
        };
      return outputs.length === 6
        ? undefined
        : {
            text: `That makes only ${plural(Math.max(0, outputs.length - 1), 'mind change')}.`,
            spot: at(outputs.length),
          };
    },
  },
  {
    id: 'where-a-marker-rests',
    title: 'Where does marker 3 rest?',
    hint: 'Marker i stays once i of the numbers up to its row are outside the set.',
    answer: { placeholder: 'a row' },
    ...varied(
      [1, 4, 9, 16],
      (random) =>
        random
          .shuffle(upTo(24).map((x) => x + 3))
          .slice(0, 4)
          .sort((a, b) => a - b),
      (gaps) => ({
        task: tex`Here $W_d = \mathbb N - \{${gaps.join(', ')}\}$. In which row does marker $3$ come to rest?`,
        start: {
          entry: 'bc-not-confident-markers',
          values: { set: `N - {${gaps.join(', ')}}` },
          at: { stage: 4 },
        },
        model: {
          answer: String(gaps[2]),
          why: `It climbs a row a stage, and row ${gaps[2]} is the first with three gaps at or below it.`,
        },
        check: predictsNumber(
          60,
          'the row of marker 3 at stage 60',
          (session) => channelOf<Markers>(session, 'markers').at(3, session.look())!.position,
        ),
      }),
    ),
  },
  {
    id: 'find-the-tell-tales',
    title: 'Find the tell-tales',
    task: tex`$L_i$ holds the even numbers and all numbers from $2i$ on. The program offers $T_i = \{2i\}$, and the learner never leaves $L_0$. Give it [[tell-tale|tell-tales]] that work.`,
    hint: tex`Write down $L_0$, $L_1$ and $L_2$. Which data could rule out all the smaller sets at once?`,
    start: {
      entry: 'tell-tales',
      values: {
        family: 'def main(i, x):\n    return x % 2 == 0 or x >= 2 * i',
        telltales: tellTale('2 * i'),
        target: 'evens ∪ [4, inf)',
        text: 'ascending',
      },
      at: { stage: 10 },
    },
    answer: { key: 'telltales' },
    model: {
      answer: tellTale('2 * i + 1'),
      why: tex`The sets shrink as $i$ grows, and $2i + 1$ is the only member of $L_i$ that $L_{i+1}$ lacks. So a tell-tale must hold it, and needs no more.`,
    },
    check: passesAll((far) =>
      [2, 0, 1, 5, 8, far].map((i) => ({
        on: `a text for $L_{${i}}$`,
        values: { target: `evens ∪ [${2 * i}, inf)`, text: i === 2 ? 'ascending' : `shuffled ${i}` },
        aim: 'Ex',
        stages: Math.max(100, 8 * i),
        patience: 2000 + 16 * far,
      })),
    ),
  },
] satisfies Exercise[];
