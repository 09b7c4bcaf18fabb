import { above, counts, outputLanes, type Run, type Viewer } from '../../../kit/charts';
import { onText, textSource, type TextPlan } from '../../../kit/entry';
import { conjecture, OWN, step, upTo, type Learner, type OnText, type Term } from '../../../kit/mathematics';
import { hyp, line, subscript, type Proof } from '../../../kit/words';
import { watchChain } from './chain-verdicts';
import type { Chain } from './links';
import type { Reading } from './target-class';

/** The key of the k-th learner's outputs. The last learner is the run's own. */
const keyOf = (k: number, { links }: Chain) => (k === links.length ? OWN : `M${k}`);

const isJoined = ({ links }: Chain) => links.some(({ joins }) => joins);

function* chained({ text, machine }: OnText, { chain, opponent, second }: ChainValues) {
  const { links } = chain;
  const learners = [opponent];
  for (const { apply } of links) learners.push(apply(learners.at(-1)!, second!));
  const states = learners.map((learner) => learner.start(machine));
  const joining = isJoined(chain) ? second!.start(machine) : undefined;
  for (;;) {
    const datum = yield* text.next();
    for (const [k, state] of states.entries()) {
      const index = yield* state.next(datum);
      yield conjecture(index, keyOf(k, chain));
      // Asked last, when the union has already made each of its programs, so that it claims no index.
      if (joining && k === links.length) yield conjecture(yield* joining.next(datum), 'second');
      yield k === 0
        ? step('given', { index })
        : step('link', { k, theorem: Number(links[k - 1].theorem), index });
    }
  }
}

const proof: Proof<typeof chained> = {
  given: line('The first learner $M_0$ reads the next datum.', ({ index }) => `$M_0$ outputs ${hyp(index)}.`),
  link: line(
    'Each theorem turns the learner before it into the next, and keeps its class.',
    ({ k, theorem, index }) => `By Theorem ${theorem}, $M_${k}$ outputs ${hyp(index)}.`,
  ),
  promise: line('If $M_0$ keeps the promise that you declare, then each later learner keeps its own.'),
};

interface ChainValues {
  chain: Chain;
  opponent: Learner;
  second?: Learner;
  target: Term;
  text: TextPlan;
}

/** What the chains for languages and for functions have in common. */
export const chainEntry = (reading: Reading) => ({
  reading,
  kind: 'transformation' as const,
  statement:
    'Send a [[learner]] through several of the catalog’s transformations, and watch the outputs after each.',
  idea: 'Each transformation asks one promise of its learner and gives another. So they compose whenever the promises fit. A chain in which they do not is refused.',
  proof,
  notable: 'an index of the last learner earns its third output',
  cost: 'The sum, over the learners of the chain, of their own costs. A learner that rereads its data is quadratic, and so is one made by Theorem 65, which unpacks them all at each stage.',
  bench: ['opponent', 'chain', 'target', 'text'],
  predict: ({ chain }: ChainValues) =>
    `If $M_0$ is ${chain.promise}${isJoined(chain) ? ' and the second learner is ConfPart' : ''}, as declared, then $M_${chain.links.length}$ is ${chain.links.at(-1)!.gives}.`,

  construct(run: Run, values: ChainValues) {
    const { chain } = values;
    const { promise, links } = chain;
    const moves = onText(run, textSource(reading, values.text, values.target), chained, values);
    const channels = upTo(links.length + 1).map((k) => moves.outputs(keyOf(k, chain)));
    const titles = [
      `M₀, as given: ${promise}`,
      ...links.map(({ theorem, gives }, k) => `M${subscript(k + 1)}, by ${theorem}: ${gives}`),
    ];
    const last = channels.at(-1)!;
    run.show(
      {
        title: 'The outputs along the chain',
        caption: 'A tick for each output. Each learner is made from the one above it.',
        view: above(
          ...channels.map((channel, k): [string, Viewer] => [titles[k], outputLanes(channel, { most: 2 })]),
        ),
      },
      {
        title: 'The last learner’s counts',
        caption: 'A bar that is wholly pale has stopped growing.',
        view: counts(last, { most: 6 }),
      },
    );
    moves.on({
      link: ({ k, index }) => k === links.length && last.occurrences.count(index) === 3 && run.flag(),
    });
    watchChain(
      run,
      moves.source,
      [channels[0], last],
      chain,
      isJoined(chain) ? moves.outputs('second') : undefined,
    );
    return moves;
  },
});
