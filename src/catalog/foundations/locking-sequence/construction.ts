import { Conjectures, Curves, raster, Variable, type Run } from '../../../kit/charts';
import { TEXT_ENDS, textSource, type TextPlan } from '../../../kit/entry';
import { Examiner, firstLock, GrowingSet, PAUSE, upTo } from '../../../kit/mathematics';
import type { Learner, Lock, Term, Work } from '../../../kit/mathematics';
import { assess, Progress, verdictOn } from '../../../kit/verdicts';
import { hyp } from '../../../kit/words';
import { cases, type Siege } from './case';
import { added, fan, type Scene } from './fan';
import { proof } from './proof';
import { ShortTries } from './short-tries';

const [LINKS_SHOWN, PROBES_SHOWN] = [5, 8];

export function* construct(
  run: Run,
  values: { opponent: Learner; target: Term; text: TextPlan },
): Work<string> {
  const source = textSource('set', values.text, values.target);
  const nextDatum = run.read(source);
  const [learner, content] = [new Examiner(values.opponent, run.machine), new GrowingSet()];
  const [outputs, tally, scenes] = [new Conjectures(run), new Curves(run), new Variable<Scene>(run)];
  run.tape.label = 'members of L';
  run.show(
    {
      title: 'Trying to dislodge the learner',
      caption:
        'On the left, each σ gave way to a mind change. On the right, the latest tries on the present one.',
      view: fan(scenes),
    },
    {
      title: 'Mind changes forced',
      caption: 'A level line is a σ that has held so far.',
      view: tally.view({ y: { label: 'changes' } }),
    },
    {
      title: 'M(σ) against L',
      caption: 'A locking sequence must also give a correct guess.',
      view: raster(outputs, source, { rows: 3, places: () => upTo(10) }),
    },
  );
  tally.declare(0, { label: '', ink: 'bad', stroke: 'step' });
  const sieges = new Variable<Siege>(run);
  const progress = new Progress(run, cases(sieges, source, content));
  run.watch((look) => {
    const guess = scenes.at(look.step)?.links.at(-1)!.guess;
    if (guess === undefined || !source.target) return undefined;
    return { title: 'correct', ...verdictOn(hyp(guess), assess(look, source, guess)) };
  });

  let scene: Scene = { links: [], probes: [] };
  let [changes, tried] = [0, 0];
  let short: ShortTries;

  function adopt(lock: Lock): Lock {
    const links = [...scene.links, { input: lock.sigma, guess: lock.guess }].slice(-LINKS_SHOWN);
    scenes.set((scene = { links, probes: [] }));
    [tried, short] = [0, new ShortTries(lock)];
    sieges.set({ guess: lock.guess, tries: 0, members: 0 });
    run.featured.add(lock.guess);
    outputs.add(lock.guess);
    tally.add(0, changes);
    return lock;
  }

  for (let lock: Lock | undefined; ; yield run.endStage()) {
    const datum = yield* nextDatum();
    if (datum === undefined) return TEXT_ENDS;
    if (datum !== PAUSE) content.add(datum);
    if (!lock) {
      lock = adopt(yield* firstLock(run.machine.empty.append(datum), learner));
      run.flag();
      yield run.at(proof.start, lock.sigma, lock.guess);
      continue;
    }

    const probes = yield* lock.round(learner, content.members);
    if (probes.at(-1)!.guess === lock.guess) probes.push(...(yield* short!.round(learner, content.members)));
    const earlier = scene.probes.filter(({ input }) => probes.every((probe) => probe.input !== input));
    scenes.set((scene = { ...scene, probes: [...earlier, ...probes].slice(-PROBES_SHOWN) }));
    const last = probes.at(-1)!;
    if (last.guess === lock.guess) {
      tried += probes.length;
      sieges.set({ guess: lock.guess, tries: tried, members: lock.membersListed });
      yield run.at(proof.probe, tried, lock.guess);
      continue;
    }

    run.flag();
    progress.reach(++changes);
    yield run.at(proof.found, added(last.input, lock.sigma.length), last.guess);
    lock = adopt(yield* lock.after(last.input, learner, content.members));
    yield run.at(proof.extend, lock.sigma, lock.guess);
  }
}
