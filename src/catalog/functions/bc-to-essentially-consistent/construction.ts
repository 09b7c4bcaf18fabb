import { above, Bars, Conjectures, counts, outputLanes, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { PadFilter, type Learner, type Term, type Work } from '../../../kit/mathematics';
import { BC, ESSENTIALLY_CONSISTENT, PARTIAL, type Background } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { asCopies } from '../lib/copy-labels';
import { Credits, type Account, type Rule } from './learner';
import { proof } from './proof';
import { Arrears } from './waits';

const BARS = 8;

interface Setup {
  opponent: Learner;
  target: Term;
  text: TextPlan;
  rule: Rule;
  steps: number;
}

function barOf({ match, credit, uses }: Account) {
  const text = `${uses} of ${credit}${match.wrong ? `, wrong at ${match.length}` : ''}`;
  return { label: hyp(match.index), ink: match.index, value: uses, ghost: credit, text };
}

export function* construct(run: Run, values: Setup): Work<string> {
  const { machine } = run;
  const source = textSource('function', values.text, values.target);
  const nextDatum = run.read(source);
  const [mind, credits, filter] = [
    values.opponent.start(machine),
    new Credits(machine, values.steps, values.rule),
    new PadFilter(machine),
  ];
  const [theirs, choices, outputs] = ['opponent', 'choices', 'conjectures'].map(
    (key) => new Conjectures(run, key),
  );
  const [bars, shown] = [new Bars(run, 'credits'), new Variable<number[]>(run)];
  run.show(
    {
      title: 'Credit and outputs',
      caption: 'A bar is one guess of M: its outputs, out of its credit when it was last counted.',
      view: above(
        [
          '',
          bars.view({
            axis: 'outputs spent',
            reach: 8,
            only: (look) => shown.at(look.step) ?? [],
            key: [{ label: 'credit', tone: 'grey', glyph: 'ghost' }],
          }),
          1.4,
        ],
        ['The choices, before padding', outputLanes(choices, { most: 4 })],
      ),
    },
    { title: 'M’s guesses', caption: 'M may drop each index for good.', view: counts(theirs, { most: 3 }) },
    {
      title: 'The new learner’s outputs',
      caption: 'After padding, only the least recurring choice keeps its tag.',
      view: asCopies(counts(outputs, { most: 3 })),
    },
  );
  const arrears = new Arrears(run, source, values.steps);
  const claim: Background = {
    assumes: run.check(theirs, source, [BC], { of: 'M' }),
    waits: values.rule === 'repaired' ? (look) => arrears.waitAt(look) : undefined,
  };
  // Padding changes no function, and the choices have far fewer indices to evaluate.
  run.check(choices, source, [ESSENTIALLY_CONSISTENT], claim);
  run.check(outputs, source, [PARTIAL], claim);

  const caught = new Set<Account>();
  for (let listed: number[] = []; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    const guess = yield* mind.next(datum);
    theirs.add(guess);
    yield run.at(proof.ask, run.stage, datum, guess);

    const chosen = yield* credits.choose(datum, guess);
    arrears.note(credits.counted, chosen);
    if (chosen?.uses === 1) {
      run.flag();
      shown.set((listed = [...listed, chosen.match.index].slice(-BARS)));
    }
    for (const account of credits.counted) {
      if (listed.includes(account.match.index)) bars.set(account.match.index, barOf(account));
      if (account.match.wrong && !caught.has(account) && caught.add(account)) run.flag();
    }
    const picked = chosen?.match.index ?? guess;
    choices.add(picked);
    yield chosen ? run.at(proof.spend, picked, chosen.credit, chosen.uses) : run.at(proof.fill, guess);

    const { index, tag } = filter.pass(picked);
    outputs.add(index);
    yield run.at(proof.pad, tag, index);
  }
}
