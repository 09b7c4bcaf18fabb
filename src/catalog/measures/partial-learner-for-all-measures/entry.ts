import type { Look } from '../../../kit/charts';
import { choice, defineEntry } from '../../../kit/entry';
import { tex } from '../../../kit/words';
import { checkFit, NEVER_CERTIFIED, waitForShelf } from '../lib/judging/check-fit';
import { CODE_NOTE, measureShelf, sample, targetMeasure } from '../lib/parameters';
import { isSeeded, onSample } from '../lib/sample';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { proof } from './proof';

export default defineEntry({
  title: 'One partial learner for all measures',
  kind: 'learner',
  sources: ['Barmpalias, Fang and Stephan, Theorem 1.8'],
  order: 8,
  blurb: 'A measure speaks whenever it proves a little more total and the sample has not yet rejected it.',
  statement: tex`One computable learner [[partial|partially learns]] every computable [[measure]]: on a [[random-real|random]] sample exactly one index recurs, and it names a measure for which the sample is random.`,
  idea: tex`A right answer must be total and must keep the [[deficiency]] bounded, and neither can be checked. But each fresh sign of totality can be answered with one output, for as long as the deficiency stays under a threshold. Padding then silences all but the least candidate that never stops.`,
  proof,
  argument,
  notes: [
    {
      kind: 'misprint',
      text: tex`The padding clause tests a smaller candidate $k$ on $\sigma{\upharpoonright}k$, where $\sigma{\upharpoonright}t$ must be meant: the test by which $k$ fires at stage $t$. Taken literally, it lets a wrong total measure move the padding for ever, as the preset “padding as printed” shows.`,
    },
    {
      kind: 'repaired',
      text: tex`The printed test reads only the whole sample, at the stage of its length. If the approximation to $K$ has not yet compressed strings that long, the fair coin always passes. We take the maximum over all prefixes. The preset “test as printed” shows the difference.`,
    },
    {
      kind: 'rebuilt',
      text: tex`Our copy of the paper does not define $\ell_i$, or say what to output when nothing fires. We count the strings, in length-lexicographic order, on which $\mu_i$ has split its mass, and output a throwaway index.`,
    },
    {
      kind: 'ours',
      text: tex`So that a run is short enough to watch, the list $\mu_i$ repeats the shelf, with the next of all programs after each pass. Stage $s$ admits two passes and $\log_2 s$ more candidates, and candidate $i$ has a turn at every $(i + 2)$-th stage. The padding is $\mathrm{pad}(e, t + 1)$, where the paper takes the first copy above $t$.`,
    },
    CODE_NOTE,
  ],
  notable: 'a candidate is rejected, or an index is output for the third time',
  cost: 'About n log n for n bits. Mixtures and written measures cost more for each bit as the sample grows.',
  relations: [
    {
      domain: 'measures',
      left: 'Part',
      is: 'separated',
      right: 'weak BC',
      witness: 'all computable measures (the negative half is cited from Bienvenu et al.)',
    },
    { domain: 'measures', left: 'weak BC', is: 'included', right: 'Part' },
  ],
  parameters: {
    target: targetMeasure,
    text: sample,
    shelf: measureShelf('The list of candidates repeats these.'),
    rule: choice('Learner', 'The printed learner differs from ours in two places.', {
      repaired: 'Both repairs.',
      'padding as printed': 'A smaller candidate k moves the padding if it passes on the first k bits.',
      'test as printed': 'Only the deficiency of the whole sample is tested.',
      'as printed': 'Neither repair.',
    }),
    code: choice('Approximation to K', 'The theorem must hold however slowly $K$ is approximated.', {
      prompt: 'Each prefix is compressed as it arrives.',
      lagging: 'A prefix of length m is compressed at stage 2m.',
    }),
  },
  presets: [
    {
      name: 'a biased coin',
      about:
        'Two wrong coins are rejected, a partial one falls silent, and then the padding of candidate 3 settles.',
      values: {
        target: 'coin 2/3',
        text: 'seed 1',
        shelf: 'fair\ncoin 1/3\npartial = coin 2/3, up to 4\ncoin 2/3',
        rule: 'repaired',
        code: 'prompt',
      },
      stages: 1200,
      pointAt: 699,
    },
    {
      name: 'a Markov chain',
      about: 'Half the bits are ones, but they come in runs. The code notices, and rejects the fair coin.',
      values: {
        target: 'markov 1/4, 3/4',
        shelf: 'fair\ninterleaved (1)*\nmarkov 3/4, 1/4\nmarkov 1/4, 3/4',
      },
      stages: 800,
      pointAt: 399,
    },
    {
      name: 'total only on the sample',
      about:
        'Candidate 0 fits these bits perfectly, but is undefined beyond 000. It stops firing all the same.',
      values: { shelf: 'gappy = coin 2/3, not after 000\nfair\ncoin 2/3' },
      stages: 800,
      pointAt: 399,
    },
    {
      name: 'too regular',
      about:
        'Exactly half of 0101… are ones, yet it is no sample of a fair coin. It is random for its own atom.',
      values: { text: '(01)*', shelf: 'fair\ncoin 1/3\natom (01)*' },
      stages: 400,
      pointAt: 159,
    },
    {
      name: 'padding as printed',
      about:
        'The rejected fair coin still passes on the first 0 bits, so it moves everyone’s padding for ever.',
      values: { rule: 'padding as printed' },
      stages: 1200,
      pointAt: 699,
    },
    {
      name: 'test as printed',
      about:
        'The code lags, so the whole sample always looks incompressible. The fair coin recurs on biased bits.',
      values: { rule: 'test as printed', code: 'lagging' },
      stages: 1200,
      pointAt: 699,
    },
    {
      name: 'a lagging code',
      about: 'The same slow code, with the maximum over prefixes. The fair coin is rejected, only later.',
      values: { code: 'lagging' },
      stages: 2400,
      pointAt: 1399,
    },
  ],
  shelf: (values) => values.shelf,
  predict({ rule, text }) {
    if (rule !== 'repaired')
      return 'We doubt that the theorem holds for this learner: it may let no index recur, or a wrong one.';
    return isSeeded(text)
      ? 'On a truly random sample from a total measure, exactly one index recurs, and the sample is random for it. Only shelf measures are within a run’s reach.'
      : 'On any bits at most one index recurs. One does if they are random for some computable measure.';
  },
  construct(run, { text, target, rule, code }) {
    const variant = {
      printedTest: rule === 'test as printed' || rule === 'as printed',
      printedPadding: rule === 'padding as printed' || rule === 'as printed',
      lagging: code === 'lagging',
    };
    const moves = onSample(run, { text, target }, learner, variant);
    drawCharts(moves, variant);
    const waits = (look: Look) => {
      const outputs = moves.outputs();
      const [recurring] = outputs.recurring(outputs.outputs.lengthAt(look.step));
      return waitForShelf(look, moves.origin, recurring);
    };
    checkFit(moves, 'partial', rule === 'repaired' ? { waits } : {});
    run.find('randomness', 'provisional', NEVER_CERTIFIED);
    return moves;
  },
});
