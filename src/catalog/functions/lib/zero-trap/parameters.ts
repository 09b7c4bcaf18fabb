// The set-up of a run on SD ∪ FS: the data come from the adversary, or from a target or text of the user's.
import { learnerParameter, shelf, text, type Values } from '../../../../kit/entry';
import { PeriodicSequence, type Term } from '../../../../kit/mathematics';
import { exactTarget } from '../../../../kit/verdicts';
import { FIRST_VALUE, TABLE_OR_FIRST_VALUE, TABLES, THREE_FUNCTIONS } from '../first-value-opponents';
import { orBuilt, sourceUnlessBuilt } from '../or-built';
import { shelfTarget, shelfWithTarget, shelvedSource } from '../shelf-target';

const OPPONENTS = [
  {
    name: 'ever more patient',
    about: 'Trusts f(0), and turns to a table only after a longer run of zeros than any before.',
    source: `def learner(data):
    run = longest = 0
    for value in data:
        if value == 0:
            run += 1
        else:
            run, longest = 0, max(longest, run)
    return table(data) if run > longest else data[0]`,
  },
  {
    name: 'twice bitten',
    about: 'Guesses tables until it has seen two ones. Then it predicts ones for ever.',
    source: `def learner(data):
    if data[1:].count(1) < 2:
        return table(data)
    return splice(data, 1)`,
  },
  {
    name: 'slow tables',
    about: 'Its guesses are tables, but each takes a long time to say 0.',
    source: `def learner(data):
    # Program 3 on the shelf is a slow zero.
    return splice(data, 3)`,
  },
  FIRST_VALUE,
  TABLES,
  TABLE_OR_FIRST_VALUE,
];

export const TRAP_SHELF = `${THREE_FUNCTIONS}
slow zeros:
    def main(x):
        for _ in range(500):
            pass
        return 0`;

const parameters = {
  target: orBuilt(shelfTarget(), 'adversary', 'the function that is built against $N$'),
  text: text('function'),
  opponent: learnerParameter(
    'Learner N',
    'N',
    'It claims to learn the class behaviourally correctly.',
    OPPONENTS,
  ),
  shelf: shelf('function', 'The programs that small values of $f(0)$ name.'),
};

type TrapValues = Values<typeof parameters>;

const shelfOf = ({ target, shelf }: TrapValues): Term[] =>
  target ? shelfWithTarget({ target, shelf }) : shelf;

/** Undefined if the adversary makes the data. */
export const trapSource = (values: TrapValues) =>
  values.target
    ? shelvedSource({ ...values, target: values.target })
    : sourceUnlessBuilt({ ...values, target: null });

type PartOfClass = 'duel' | 'finite support' | 'self-describing' | 'outside' | 'unknown';

/** Which part of the class the data are known to come from. */
function partOfClass(values: TrapValues): PartOfClass {
  const source = trapSource(values);
  if (!source) return 'duel';
  const exact = exactTarget(source);
  if (!(exact instanceof PeriodicSequence))
    return values.text.kind === 'generated' && values.target?.describesItself ? 'self-describing' : 'unknown';
  if (exact.cycle.every((value) => value === 0)) return 'finite support';
  const named = shelfOf(values)[exact.at(0)]?.exact?.(() => undefined);
  if (!(named instanceof PeriodicSequence)) return 'unknown';
  return named.equals(exact) ? 'self-describing' : 'outside';
}

export function isInClass(values: TrapValues): boolean | undefined {
  const part = partOfClass(values);
  return part === 'unknown' ? undefined : part !== 'outside';
}

/** An entry's parameters and shelf, with its prediction for each part of the class. */
export const onTrapClass = (predictions: Record<PartOfClass, string>) => ({
  parameters,
  shelf: shelfOf,
  predict: (values: TrapValues) => predictions[partOfClass(values)],
});
