import { Conjectures, History, Markers, type Run } from '../../../kit/charts';
import type { Learner, Work } from '../../../kit/mathematics';
import { hyp, subscript } from '../../../kit/words';
import { SetStrips } from '../lib/set-strips';
import { HoleKeeper } from './adversary';
import { commitmentCase } from './cases';
import { Commitment } from './commitment';
import { holesAndOutputs, holesAround, wholeSet } from './pictures';
import { proof } from './proof';

/** How many holes have their moves drawn. */
const TRACKED = 8;

/** The degree argument made effective: a fixed point e on which the learner fails. The shelf must be empty. */
export function* duel(run: Run, values: { opponent: Learner; steps: number }): Work {
  const { machine } = run;
  const own = run.ownIndex('Wₑ', {
    reading: 'set',
    about: 'Lists 0, and each hole that the adversary fills.',
  });
  const e = own.index;
  const whole = machine.claim(wholeSet(e));
  const commitment = new Commitment(machine, values.opponent.start(machine), e, values.steps);
  const keeper = new HoleKeeper(commitment);
  const [outputs, strips, markers] = [new Conjectures(run), new SetStrips(run), new Markers(run)];
  run.reading = 'set';
  run.show(
    {
      title: 'A hole is kept above k',
      caption: 'Column z stands for the datum 2z + 1. The marked column is the k that gained last.',
      view: holesAndOutputs(strips, outputs, whole),
    },
    {
      title: 'Where each hole was last put',
      caption: 'A hole jumps when a smaller k gains.',
      view: markers.view({ axis: 'z', most: TRACKED, name: (k) => `h${subscript(k)}` }),
    },
  );
  /** The hole of each k, when it last gained. */
  const kept = new History<number, number>(run);
  const progress = commitmentCase(run, e, outputs, (k, look) => {
    const hole = kept.get(k, look.step);
    return hole === undefined
      ? undefined
      : `If ${hyp(outputs.indexAt(k))} gains for ever, $W_e$ is cofinite with a hole at $${hole}$, and $N$ has overshot a set of the class at $k = ${k}$.`;
  });
  own.write(0);
  run.tape.push(2 * e);

  for (let k: number | undefined; ; yield run.endStage()) {
    const { stage } = run;
    const { holes } = keeper;
    const newest = holes.length;
    const gain = yield* keeper.next();
    run.tape.push(2 * stage + 1);
    outputs.add(commitment.conjectures[stage]);
    if (newest < TRACKED) markers.move(newest, keeper.top);
    for (const z of gain?.filled ?? []) own.write(z);
    if (stage === 0 || (gain && gain.k !== k)) run.flag();
    if (gain) kept.set((k = gain.k), holes[k]);
    progress.reach(holes.length - 1);

    const [said, hole] = [commitment.conjectures[k ?? stage], holes[k ?? 0]];
    const has = (z: number) => (z > keeper.top ? undefined : own.at(z) !== undefined);
    strips.draw(holesAround(has, k, stage, said, k === undefined ? 0 : hole));
    yield run.at(proof.keep, newest, keeper.top, gain?.k, gain?.filled.length ?? 0);
  }
}
