import { above, Conjectures, counts, outputLanes, type Run, type Viewer } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import type { Learner, Term, Work } from '../../../kit/mathematics';
import { hyp, line, subscript } from '../../../kit/words';
import { watchChain } from './chain-verdicts';
import type { Reading } from './classes';
import type { Chain } from './links';

const proof = {
  given: line(
    'The first learner $M_0$ reads the next datum.',
    (index: number) => `$M_0$ outputs ${hyp(index)}.`,
  ),
  link: line(
    'Each theorem turns the learner before it into the next, and keeps its class.',
    (k: number, theorem: number, index: number) => `By Theorem ${theorem}, $M_${k}$ outputs ${hyp(index)}.`,
  ),
  promise: line('If $M_0$ keeps the promise that you declare, then each later learner keeps its own.'),
};

interface Values {
  chain: Chain;
  opponent: Learner;
  second?: Learner;
  target: Term;
  text: TextPlan;
}

/** What the chains for languages and for functions have in common. */
export const chainOf = (reading: Reading) => ({
  reading,
  kind: 'transformation' as const,
  statement:
    'Send a [[learner]] through several of the catalog’s transformations, and watch the outputs after each.',
  idea: 'Each transformation asks one promise of its learner and gives another. So they compose whenever the promises fit. A chain in which they do not is refused.',
  proof,
  notable: 'an index of the last learner earns its third output',
  cost: 'The sum, over the learners of the chain, of their own costs.',
  predict: ({ chain: { promise, links } }: Values) =>
    `If $M_0$ is ${promise}${links.some(({ joins }) => joins) ? ' and the second learner is ConfPart' : ''}, as declared, then $M_${links.length}$ is ${links.at(-1)!.gives}.`,

  *construct(run: Run, { chain: { promise, links }, opponent, second, ...values }: Values): Work<string> {
    const source = textSource(reading, values.text, values.target);
    const nextDatum = run.read(source);
    const learners = [opponent];
    for (const { apply } of links) learners.push(apply(learners.at(-1)!, second!));
    const minds = learners.map((learner) => learner.start(run.machine));
    const channels = learners.map(
      (_, k) => new Conjectures(run, k === links.length ? 'conjectures' : `M${k}`),
    );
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
    const other = links.some(({ joins }) => joins) && {
      mind: second!.start(run.machine),
      outputs: new Conjectures(run, 'second'),
    };
    watchChain(run, source, [channels[0], last], { promise, links }, other ? other.outputs : undefined);
    for (; ; yield run.endStage()) {
      const datum = yield* nextDatum();
      if (datum === undefined) return TEXT_ENDS;
      for (const [k, mind] of minds.entries()) {
        const index = yield* mind.next(datum);
        channels[k].add(index);
        // Asked last, when the union has already made each of its programs, so that it claims no index.
        if (other && k === links.length) other.outputs.add(yield* other.mind.next(datum));
        if (k === links.length && last.occurrences.count(index) === 3) run.flag();
        yield k === 0
          ? run.at(proof.given, index)
          : run.at(proof.link, k, Number(links[k - 1].theorem), index);
      }
    }
  },
});
