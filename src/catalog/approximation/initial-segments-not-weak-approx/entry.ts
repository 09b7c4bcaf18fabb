import { Curves } from '../../../kit/charts';
import { defineEntry } from '../../../kit/entry';
import { PeriodicSet, upTo } from '../../../kit/mathematics';
import { FIN_APPROX, WEAK_APPROX } from '../../../kit/verdicts';
import { hyp, line, tex } from '../../../kit/words';
import { Duel, DUEL_VALUES, duelParameters, OMISSION_NOTE } from '../lib/duel';
import { PAPER, rebuiltFrom } from '../lib/paper';
import { OPPONENTS } from './opponents';

const proof = {
  stay: line(
    tex`Begin a text with $T(0) = 0$. If the learner $N$’s guess after $T(n)$ contains $T(n) + 1$, stay: $T(n+1) = T(n)$.`,
    (n: number, m: number, guess: number) =>
      `$T(${n}) = ${m}$, and the guess ${hyp(guess)} contains $${m + 1}$. So show $${m}$ again.`,
  ),
  climb: line(
    'If it does not, climb: $T(n+1) = T(n) + 1$.',
    (n: number, m: number, guess: number) =>
      `$T(${n}) = ${m}$, and the guess ${hyp(guess)} omits $${m + 1}$. So show $${m + 1}$ next.`,
  ),
  stalls: line(
    tex`If $T$ stays at $m$ for ever, it is a text for $\{0, \dots, m\}$, and column $m + 1$ never clears.`,
  ),
  rises: line(
    tex`Otherwise it is a text for $\mathbb N$, and each $m > 0$ is omitted at some stage $n \ge m - 1$.`,
  ),
  none: line(
    'So after any stage only finitely many columns stay clear, and there is no infinite [[witness-set|witness set]].',
  ),
  finitely: line('Guessing just the data makes every column clear, so the class is [[FinApprox]].'),
};

export default defineEntry({
  title: 'A staircase with an error on every step',
  kind: 'duel',
  sources: [PAPER],
  order: 6,
  blurb: 'Show the next number only when the learner has ruled it out.',
  statement: tex`The class of $\mathbb N$ and all sets $\{0, \dots, m\}$ is not [[WeakApprox|weakly approximately learnable]].`,
  idea: tex`The adversary repeats $m$ for as long as the learner expects $m + 1$. A learner that copes with $\{0, \dots, m\}$ must stop expecting it, and at that moment it comes. Every column may clear in the end, but each is spoilt later than the one before.`,
  proof,
  notes: [
    rebuiltFrom('the case analysis that ends its proof, which also gave us the class and the text'),
    {
      kind: 'doubt',
      text: tex`The proof has each $m$ omitted at some stage $n \ge m$. Against the learner that guesses just the data, our text has it omitted last at $n = m - 1$. We use that bound, which does as well.`,
    },
    OMISSION_NOTE,
  ],
  notable: 'the text climbs, or a stall has lasted',
  cost: 'One guess and one bounded membership test a stage.',
  relations: [
    {
      domain: 'approximation',
      left: ['FinApprox', 'Part'],
      is: 'separated',
      right: 'WeakApprox',
      witness: 'ℕ and its initial segments',
    },
    { domain: 'approximation', left: 'WeakApprox', is: 'included', right: 'FinApprox' },
  ],
  playable: true,
  parameters: duelParameters(OPPONENTS),
  presets: [
    {
      name: 'it climbs',
      about: 'The learner hopes for more, gives up, and is at once proved wrong. No column is spared.',
      values: { ...DUEL_VALUES, opponent: 'hopes for a while' },
      stages: 150,
      pointAt: 23,
    },
    {
      name: 'it stalls',
      about: tex`After 5 the learner is sure of $\mathbb N$. So 6 never comes, and the target is $\{0, \dots, 5\}$.`,
      values: { opponent: 'convinced by five' },
      stages: 100,
      pointAt: 18,
    },
    {
      name: 'just the data',
      about: 'Every column clears as its number comes, and none before: finite approximation, and no more.',
      values: { opponent: 'just the data' },
      stages: 150,
      pointAt: 8,
    },
  ],
  shelf: (values) => values.shelf,
  predict: () =>
    tex`If the omissions are real, the text is for a set in the class, and $N$ does not weakly approximate that set.`,

  *construct(run, values) {
    const duel = new Duel(run, values, {
      stuck: ([next], since) =>
        `The text has stayed at $${next - 1}$ since stage ${since}. If that goes on, $N$ is wrong at $${next}$ for ever.`,
      endless: (steps) =>
        tex`$N$ has ruled out $1$ to $${steps}$ in turn. If the text never stalls, it is for $\mathbb N$ and spoils every column.`,
    });
    const stairs = new Curves(run);
    run.show(
      {
        title: 'The text, and the number after it',
        caption: 'The text steps onto the next number just after a guess has omitted it.',
        view: stairs.view({
          y: { label: 'number' },
          key: [
            { label: 'expected: wrong if the text stalls', tone: 'warn', glyph: 'ring' },
            { label: 'omitted: wrong once it climbs', tone: 'bad', glyph: 'cross' },
          ],
        }),
      },
      {
        title: 'The guesses against ℕ',
        caption: 'Time runs down. The edge of the errors crosses every column.',
        view: duel.raster({ columns: 12 }),
      },
    );
    stairs.declare(0, { label: 'T(n)', ink: 'ink', stroke: 'step' });
    duel.check(FIN_APPROX, { spared: 'That is allowed.' });
    duel.check(WEAK_APPROX);
    duel.audit();

    for (let m = 0; ; m++) {
      duel.begin([m + 1], () => PeriodicSet.finite(upTo(m + 1)));
      for (let omitted = false; !omitted; yield run.endStage()) {
        const guess = yield* duel.show(m);
        omitted = yield* duel.omits(m + 1);
        if (omitted) duel.win();
        stairs.add(0, m);
        stairs.mark(m + 1, omitted ? 'bad' : 'warn', omitted ? 'cross' : 'ring');
        yield run.at(omitted ? proof.climb : proof.stay, run.stage, m, guess);
      }
    }
  },
});
