import { above, Conjectures, outputLanes, Tree, Variable, type Run } from '../../../kit/charts';
import { PAUSE, type Learner, type Work } from '../../../kit/mathematics';
import { hyp, tex } from '../../../kit/words';
import { countingFrom, overhangs, OverhangSearch, type Reached } from '../lib/overhang';
import { watchWaiting } from '../lib/overhang-case';
import { proof } from './proof';

/** The violation is already on record, so the finite branch is followed only far enough to be seen. */
const PAUSES_SHOWN = 5;

export function* construct(run: Run, { opponent }: { opponent: Learner }): Work<string> {
  const search = new OverhangSearch(opponent, countingFrom(0), run.machine);
  const [outputs, texts, progress] = [new Conjectures(run), new Tree(run), new Variable<Reached>(run)];
  run.show(
    {
      title: 'A conjecture overhangs, and the text forks',
      caption: 'Each row is the conjecture on one more datum. Only the place just past the data matters.',
      view: above(['', overhangs(search, progress, 0, 6), 3], ['', texts.view({ axis: 'data' }), 2]),
    },
    {
      title: 'What the learner has said',
      caption: 'One output is enough to break conservativeness.',
      view: outputLanes(outputs, { most: 6 }),
    },
  );
  watchWaiting(run, search, progress, tex`$N$ never names $\mathbb N$`);

  const nodes: number[] = [];
  let caught: number | undefined;
  for (; caught === undefined; yield run.endStage()) {
    const n = yield* search.climb();
    const guess = search.guesses[n];
    nodes.push(texts.add(nodes.at(-1) ?? 0, String(n), { ink: guess }));
    run.tape.show(search.inputs[n]);
    outputs.add(guess);
    progress.set({ asked: n + 1, rounds: n });
    if (guess !== search.guesses[n - 1]) run.flag();
    yield run.at(proof.feed, n, guess);

    caught = yield* search.round();
    progress.set({ asked: n + 1, rounds: n + 1, caught });
    if (caught === undefined) {
      yield run.at(proof.watch, n + 1);
      continue;
    }
    const culprit = search.guesses[caught];
    run.featured.add(culprit);
    texts.add(nodes[n], String(n + 1), { ink: 'grey', label: 'on to ℕ' });
    texts.highlight({ rings: [nodes[caught]] });
    run.tape.show(search.inputs[caught]);
    run.find('case', 'exact', tex`$N$ has overshot the finite set of the numbers up to $${caught}$.`);
    run.find(
      'conservative',
      'refuted',
      `${hyp(culprit)} contains all of that set, and $${caught + 1}$ as well.`,
    );
    run.flag();
    yield run.at(proof.caught, caught, culprit);
  }

  let [input, node] = [search.inputs[caught], nodes[caught]];
  for (let pauses = 1; pauses <= PAUSES_SHOWN; pauses++, yield run.endStage()) {
    const guess = yield* search.learner.ask((input = input.append(PAUSE)));
    node = texts.add(node, '#', { ink: guess, label: pauses === PAUSES_SHOWN ? 'a finite set' : undefined });
    texts.highlight({ paths: [node], rings: [nodes[caught]] });
    run.tape.show(input);
    outputs.add(guess);
    yield run.at(proof.pause, guess, search.guesses[caught]);
  }
  return 'The text pauses for ever from here on. The duel is decided.';
}
