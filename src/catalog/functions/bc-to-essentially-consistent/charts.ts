import { above, Bars, counts, outputLanes, Variable, type FollowedOnText } from '../../../kit/charts';
import { OPPONENT, OWN } from '../../../kit/mathematics';
import { hyp } from '../../../kit/words';
import { asCopies } from '../lib/copy-labels';
import { CHOICES, type CreditAccount, type learner } from './learner';

const BARS = 8;

function barOf({ match, credit, uses }: CreditAccount) {
  const text = `${uses} of ${credit}${match.wrong ? `, wrong at ${match.length}` : ''}`;
  return { label: hyp(match.index), ink: match.index, value: uses, ghost: credit, text };
}

export function drawCharts(moves: FollowedOnText<typeof learner>): void {
  const { run } = moves;
  const [guesses, choices, outputs] = [OPPONENT, CHOICES, OWN].map((by) => moves.outputs(by));
  const bars = new Bars(run, 'credits');
  const shown = new Variable<number[]>(run);
  const foundWrong = new Set<CreditAccount>();
  moves.on({
    counted({ counted, chosen }) {
      if (chosen?.uses === 1) {
        run.flag();
        shown.set([...(shown.at() ?? []), chosen.match.index].slice(-BARS));
      }
      const listed = shown.at() ?? [];
      for (const account of counted) {
        if (listed.includes(account.match.index)) bars.set(account.match.index, barOf(account));
        if (!account.match.wrong || foundWrong.has(account)) continue;
        foundWrong.add(account);
        run.flag();
      }
    },
  });
  const credits = bars.view({
    axis: 'payments',
    reach: 8,
    only: (look) => shown.at(look.step) ?? [],
    key: [{ label: 'credit', tone: 'grey', glyph: 'ghost' }],
  });
  run.show(
    {
      title: 'Credit and outputs',
      caption: 'A bar is one guess of M: its payments, out of its credit when it was last counted.',
      view: above(['', credits, 1.4], ['The choices, before padding', outputLanes(choices, { most: 4 })]),
    },
    { title: 'M’s guesses', caption: 'M may drop each index for good.', view: counts(guesses, { most: 3 }) },
    {
      title: 'The new learner’s outputs',
      caption: 'After padding, only the least recurring choice keeps returning under one index.',
      view: asCopies(counts(outputs, { most: 3 })),
    },
  );
}
