import { Conjectures, Diagram, Tree, type Run } from '../../../kit/charts';
import { Examiner, upTo, type Learner, type Work } from '../../../kit/mathematics';
import { hyp, line, tex } from '../../../kit/words';
import { numberOf } from '../lib/bits';
import { HALF, ONE } from '../lib/mass';
import { massWithin } from '../lib/measure';
import { atomLearner, PAIRS, stem } from './atoms';
import { onSubclass } from './verdicts';
import { rightAnswer, table, TABLE, type Reading } from './charts';

const STEPS_PER_STAGE = 200;

export const proof = {
  atoms: line(
    tex`Let $\nu_j$ put all its mass on $0^j10^\omega$, and let $\mu_i$ be the average of $\nu_{2i}$ and $\nu_{2i+1}$.`,
  ),
  large: line(
    tex`The class $D$ of all of these is easy: after $0^j1$, guess $\nu_j$.`,
    (j: number, guess: number) =>
      `After $0^{${j}}1$ the learner for $D$ says ${hyp(guess)}, and never changes its mind.`,
  ),
  small: line(
    tex`The subclass $C$ has $\mu_i$ if $i \in A$, and $\nu_{2i}$ if not. So on $0^{2i}10^\omega$ it has just one right answer.`,
  ),
  read: line(
    tex`Run a learner $N$ for $C$ on that real. The mass that its guesses give $0^{2i}1$ ends up $1/2$ if $i \in A$, and $1$ if not.`,
    (i: number, guess: number, says: boolean | undefined, member: boolean) =>
      `For $i = ${i}$, $N$ says ${hyp(guess)}, which ${says === undefined ? 'is not seen to give either mass' : `means $${i} ${says ? '\\in' : '\\notin'} A$`}. In fact $${i}$ is ${member ? '' : 'not '}in $A$.`,
  ),
  jump: line(
    tex`That limit can be found with $\emptyset''$. For $A = \emptyset'''$ it cannot, so $C$ has no BC learner.`,
  ),
};

export function* construct(run: Run, opponent: Learner, isMember: (i: number) => boolean): Work {
  const { machine } = run;
  const [easy, examiner] = [new Examiner(atomLearner, machine), new Examiner(opponent, machine)];
  const [diagram, tree] = [new Diagram(run), new Tree(run)];
  run.show(
    {
      title: 'A learner for C must know A',
      caption: 'The last column is read off N’s current guess alone.',
      view: diagram.view(TABLE.width, TABLE.height),
    },
    {
      title: 'The atoms, and the learner for D',
      caption: 'Each real goes on with zeros. The label is the guess made on it.',
      view: tree.view({ axis: 'bits' }),
    },
  );
  run.find(
    'the set A',
    'declared',
    tex`It is given in the set-up and is computable. The proof needs $\emptyset'''$.`,
  );
  const members = upTo(PAIRS).map(isMember);
  members.forEach((member, i) => run.featured.add(rightAnswer(i, member)));
  diagram.draw(() => table(members, []));
  const guesses = members.map((_, i) => new Conjectures(run, `guesses for ${i}`));
  run.watch(onSubclass(guesses, members));
  const readings: Reading[] = [];
  const strings = upTo(PAIRS).map((i) => machine.empty.concat(stem(2 * i)));
  for (let spine = 0; ; yield run.endStage()) {
    const s = run.stage;
    for (const j of s < PAIRS ? [2 * s, 2 * s + 1] : []) {
      if (j > 0) spine = tree.add(spine, '0');
      const guess = yield* easy.ask(machine.empty.concat(stem(j)));
      tree.add(spine, '1', { ink: guess, label: machine.name(guess) });
      yield run.at(proof.large, j, guess);
    }
    for (let i = 0; i <= Math.min(s, PAIRS - 1); i++) {
      const guess = yield* examiner.ask((strings[i] = strings[i].append(0)));
      const mass = yield* massWithin(machine, guess, numberOf(stem(2 * i)), STEPS_PER_STAGE * (s + 1));
      const says = mass?.equals(HALF) ? true : mass?.equals(ONE) ? false : undefined;
      if (!readings[i] || readings[i].says !== says) run.flag();
      readings[i] = { guess, says };
      const now = [...readings];
      diagram.draw(() => table(members, now));
      guesses[i].add(guess);
      yield run.at(proof.read, i, guess, says, members[i]);
    }
  }
}
