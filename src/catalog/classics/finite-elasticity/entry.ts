import { defineEntry, onText, target, text, textSource } from '../../../kit/entry';
import { upTo } from '../../../kit/mathematics';
import { tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts, isInClass } from './verdicts';

export default defineEntry({
  title: 'Finite elasticity',
  kind: 'learner',
  sources: ['Wright 1989', 'Motoki, Shinohara and Wright 1991'],
  order: 4,
  blurb:
    'If data cannot go on breaking guesses for ever, a class can be learnt, and so can unions of its sets.',
  statement:
    'A [[indexed-family|uniformly recursive]] family with [[finite-elasticity|finite elasticity]] is [[Ex|learnable in the limit]] from text, and so are the unions of two of its sets. The unions of two arithmetic progressions are an example.',
  idea: 'Guess a minimal set that contains the data, and keep it until a datum breaks it. The broken guesses form a chain, and finite elasticity says that no chain goes on for ever. The guess that lasts contains the target and is minimal, so it is the target.',
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'The theorem is Wright’s, with the definition as Motoki, Shinohara and Wright corrected it. The learner for two progressions and the arrangement of the proof are ours.',
    },
    {
      kind: 'not run',
      text: 'This entry runs only the learner for two progressions. The learner for an arbitrary family runs in the entry on tell-tales, whose preset “found by search” lists the sets $T_i$ for any family that it is given.',
    },
  ],
  notable: 'a change of mind',
  cost: 'Linear in the number of stages. A datum that some listed pair misses costs the square of the length of the list.',
  parameters: { target: target('set'), text: text('set') },
  presets: [
    {
      name: 'two progressions',
      about: tex`The target is $2\mathbb N \cup (3\mathbb N + 1)$. Each broken guess adds a link to the chain, and the one that lasts is the same set, written another way.`,
      values: { target: '2N | 3N + 1', text: 'ascending' },
      stages: 60,
      pointAt: 10,
    },
    {
      name: 'twos and threes',
      about: 'The data come out of order, and nothing says which half a datum belongs to.',
      values: { target: '2N | 3N', text: 'shuffled 5' },
      stages: 80,
      pointAt: 14,
    },
    {
      name: 'one progression',
      about: 'The learner may use two halves where one would do. The union is still right.',
      values: { target: '3N + 2', text: 'shuffled 3' },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'counting down',
      about: 'Each datum lowers a start. No bound fits all chains, but each of them ends.',
      values: {
        target: 'N',
        text: `ascending, ${upTo(12)
          .map((x) => `delay ${x} until ${12 - x}`)
          .join(', ')}`,
      },
      stages: 60,
      pointAt: 12,
    },
    {
      name: 'three progressions',
      about: 'This target is outside the class. The learner still settles, on a set that is too large.',
      values: { target: '6N | 6N + 1 | 6N + 2' },
      stages: 60,
      pointAt: 12,
    },
  ],
  predict: (values) =>
    isInClass(textSource('set', values.text, values.target)) === false
      ? 'The target is no union of two progressions. The learner still settles, but on a larger set.'
      : 'The learner settles on any text. If the target is a union of two progressions, it settles on the target.',
  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
