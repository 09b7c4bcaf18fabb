import { Conjectures, Curves, History, outputLanes, Variable } from '../../../kit/charts';
import type { Run, TreeView, Viewer } from '../../../kit/charts';
import { Dovetail, Examiner, type Learner, type Sequence, type Work } from '../../../kit/mathematics';
import { Progress, type Cases } from '../../../kit/verdicts';
import { hyp, plural, tex } from '../../../kit/words';
import { proof } from './proof';

const DEPTH_SHOWN = 16;

/** The last values of the path, with a cut branch wherever a prediction of 0 was refuted. */
function refutations(paths: Variable<Sequence>, refuted: History<number, number>): Viewer {
  return (look) => {
    const path = paths.at(look.step);
    const first = Math.max(0, (path?.length ?? 0) - DEPTH_SHOWN);
    const nodes: TreeView['nodes'] = [{ parent: -1, depth: 0, paint: { tone: 'ink' }, state: 'live' }];
    for (let x = first, parent = 0; path && x < path.length; x++, parent = nodes.length - 1) {
      const guess = refuted.get(x, look.step);
      const child = { parent, depth: x - first + 1 };
      if (guess !== undefined) nodes.push({ ...child, edge: '0', paint: look.paint(guess), state: 'cut' });
      nodes.push({ ...child, edge: String(path.at(x)), paint: { tone: 'ink' }, state: 'live', bold: true });
    }
    const key = [{ label: 'what N predicted', tone: 'bad', glyph: 'cross' } as const];
    return { kind: 'tree', axis: first > 0 ? `places past ${first}` : 'place', nodes, key };
  };
}

interface Try {
  input: Sequence;
  guess: number;
}

interface Search {
  first: Try;
  latest: Try;
  zeros: number;
}

/** The level is the number of predictions refuted. */
const casesOf = (searches: Variable<Search>): Cases => ({
  rising: ({ tip }) =>
    `The searches keep ending, and $N$ has made ${plural(tip, 'wrong prediction')} on the function built. If that goes on, it fails there.`,
  stuck: (_, look) =>
    tex`No conjecture has been seen to predict $0$ after up to ${plural(searches.at(look.step)!.zeros, 'zero')}. If none ever does, $N$ fails on $\sigma 0^\infty$.`,
  doubt({ course }, look) {
    if (course !== 'stuck') return undefined;
    const { first, latest } = searches.at(look.step)!;
    const limit = look.judge.budget(look).place;
    const slow = [first, latest].find(
      ({ input, guess }) => look.observer.probe(guess, input.length, limit).answer === 0,
    );
    return (
      slow && `${hyp(slow.guess)} does predict $0$ at $${slow.input.length}$, so the present search will end.`
    );
  },
});

export function* refuteBC(run: Run, opponent: Learner): Work {
  const { machine } = run;
  const built = run.ownIndex('the function built', {
    reading: 'function',
    about: 'Gives 1 wherever the learner was seen to predict 0, and 0 at the places between.',
  });
  const learner = new Examiner(opponent, machine);
  const [outputs, tally] = [new Conjectures(run), new Curves(run)];
  const [paths, refuted] = [new Variable<Sequence>(run), new History<number, number>(run)];
  const searches = new Variable<Search>(run);
  const progress = new Progress(run, casesOf(searches));
  run.tape.label = 'values';
  run.show(
    {
      title: 'The function turns away from each prediction',
      caption: 'Zeros are offered until N predicts another.',
      view: refutations(paths, refuted),
    },
    {
      title: 'Refuted predictions',
      caption: 'If this levels off, N fails on a tail of zeros.',
      view: tally.view({ y: { label: 'errors' } }),
    },
    {
      title: 'What N says',
      caption: 'BC allows a new index at every stage.',
      view: outputLanes(outputs, { most: 3 }),
    },
  );
  tally.declare(0, { label: '', ink: 'bad', stroke: 'step' });
  tally.add(0, 0);

  built.write(0, 0);
  for (let settled = machine.empty.append(0), errors = 1; ; errors++) {
    const tries: Try[] = [];
    const predictions = new Dovetail(function* (k): Work<true | undefined> {
      return (yield* machine.phi(tries[k].guess, tries[k].input.length)) === 0 || undefined;
    });
    for (let found; !found; yield run.endStage()) {
      const input = tries.at(-1)?.input.append(0) ?? settled;
      const k = tries.push({ input, guess: yield* learner.ask(input) }) - 1;
      outputs.add(tries[k].guess);
      run.tape.show(input);
      paths.set(input);
      searches.set({ first: tries[0], latest: tries[k], zeros: k });
      yield run.at(proof.search, k, tries[k].guess);

      if (!(found = yield* predictions.round())) continue;
      const { input: before, guess } = tries[found.candidate];
      settled = before.append(1);
      for (let x = built.size; x < settled.length; x++) built.write(x, settled.at(x));
      run.tape.show(settled);
      paths.set(settled);
      refuted.set(before.length, guess);
      tally.add(0, errors);
      progress.reach(errors);
      run.flag();
      yield run.at(proof.refute, guess, before.length, errors);
    }
  }
}
