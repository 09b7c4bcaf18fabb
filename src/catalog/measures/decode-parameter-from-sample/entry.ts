import { choice, defineEntry, learnerParameter, shelf } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { CODE_NOTE, sample, targetReal } from '../lib/parameters';
import { isSeeded, onSample } from '../lib/sample';
import { argument } from './argument';
import { drawCharts } from './charts';
import { CODINGS, measureOf } from './codings';
import { learner } from './learner';
import { proof } from './proof';
import { giveVerdicts } from './verdicts';

const OPPONENTS = [
  {
    name: 'first that fits',
    about:
      'Names the first of the shelf’s first four reals that fits the data, or else the data followed by zeros.',
    source: `def learner(data):
    for e in range(4):
        if all(phi(e, x, 100) == bit for x, bit in enumerate(data)):
            return e
    return table(data)`,
  },
  {
    name: 'then zeros',
    about: 'Learns the reals with finitely many ones.',
    source: 'def learner(data):\n    return table(data)',
  },
];

export default defineEntry({
  title: 'Reading a real off a sample',
  kind: 'transformation',
  sources: [
    'Barmpalias, Fang and Stephan, Theorem 1.6, section 3.1',
    'Barmpalias, Fang and Stephan, 4.2 to 4.5',
  ],
  order: 3,
  blurb: 'Toss a coin for long enough and the digits of its bias come out, ready for a classical learner.',
  statement: tex`Let a computable $f$ map different [[real|reals]] to [[orthogonal|effectively orthogonal]] measures. If $L$ [[Ex|EX-learns]] a class of computable reals, their measures are [[measure-EX|EX-learnable]]. The same holds for BC.`,
  idea: tex`A sample is random for the measure of at most one real $Z$. Given a bound on its deficiency, every wrong prefix is refuted sooner or later, so $Z$ can be read off bit by bit. We do not know the bound, but each wrong guess at it shows itself by refuting everything.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: tex`The theorem allows any suitable $f$, on any [[effectively-closed|effectively closed]] set of reals. We run two on all reals: [[coin-coding|the coin of a real]], and the interleaved measure of Theorem 1.7. A stage lengthens the sample by a sixteenth, and it is tested at those lengths only.`,
    },
    {
      kind: 'ours',
      text: tex`A real’s coin may have an irrational bias, and our masses are rational. So the measure that we output, and sample from, makes toss $n$ with the bias given by the first $8 + \log_2 n$ bits of the real. It is within a constant factor of the coin, and has the same random reals.`,
    },
    {
      kind: 'ours',
      text: tex`For a measure that is not computable, the paper defines deficiency by uniform tests. We keep the one formula with $K$ for all measures. The proof is the same with either: it needs only that a deficiency above $c$ shows on finite prefixes of the sample and the real.`,
    },
    CODE_NOTE,
  ],
  notable: 'a bit is decoded, or the bound rises',
  cost: 'The sample grows by a sixteenth at each stage, so time is exponential in the stages. Capped at 2,000,000 bits, which gives about four bits of a coin’s real.',
  parameters: {
    opponent: learnerParameter('Learner L', 'L', 'It reads the bits of a real.', OPPONENTS),
    coding: choice('Measure of a real', 'The map $f$.', {
      coins: 'The coin whose bias is Z with 01 for 0 and 10 for 1.',
      interleaved: 'Z at the even places, and fair tosses at the odd ones.',
    }),
    target: targetReal('A seeded sample is drawn from its measure.'),
    text: sample,
    shelf: shelf('function', 'The reals that small guesses name.'),
  },
  presets: [
    {
      name: 'a coin',
      about: tex`The bias is 2/5, the coin of $(01)^\omega$. One bit takes hundreds of tosses, two take thousands, and three far more.`,
      values: {
        opponent: 'first that fits',
        coding: 'coins',
        target: '(0, 1)*',
        text: 'seed 1',
        shelf: '(0)*\n(1)*\n(0, 1)*\n(1, 0)*',
      },
      stages: 170,
      pointAt: 160,
    },
    {
      name: 'interleaved',
      about:
        'Here one wrong bit gives the sample mass 0, so the real comes out at once. This is the easy half of Theorem 1.7.',
      values: { coding: 'interleaved', target: '1, 0, 1, 1, (0)*', opponent: 'then zeros' },
      stages: 60,
      pointAt: 34,
    },
    {
      name: 'no such coin',
      about:
        'Three ones in seven is a share that lies in a gap between the intervals, and the bits are regular too. The bound rises without end.',
      values: { text: '(0010101)*' },
      stages: 90,
      pointAt: 70,
    },
  ],
  shelf: (values) => values.shelf,
  predict: ({ text }) =>
    isSeeded(text)
      ? tex`On a truly random sample the bound settles and all of $Z$ is decoded. If $L$ learns $Z$, the outputs then converge to an index of its measure.`
      : 'If these bits are random for the measure of some real, that real is decoded. Otherwise the true deficiency is unbounded, though our code may miss that.',
  construct(run, { opponent, coding: name, target: real, text }) {
    const coding = CODINGS[name];
    const target = measureOf(coding, real);
    const moves = onSample(run, { text, target }, learner, opponent, coding, sample.length!(text));
    drawCharts(moves, name === 'coins');
    giveVerdicts(moves, text, real);
    return moves;
  },
});
