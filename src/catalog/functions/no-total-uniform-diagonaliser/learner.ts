// Learners as programs in φ. M_k(σ) is φ_k on the pair ⟨an index of σ's table, |σ|⟩.
import { Examiner, pairNat, smn, table, template, unpairNat } from '../../../kit/mathematics';
import type { Learner, Machine, Nat, Sequence, Work } from '../../../kit/mathematics';

export const codeOf = (machine: Machine, data: Sequence): Nat =>
  pairNat(machine.claim(table(data)), data.length);

function* decoded(machine: Machine, code: Nat): Work<Sequence> {
  const [values, length] = unpairNat(code);
  let data = machine.empty;
  while (data.length < length) data = data.append(Number(yield* machine.phi(values, data.length)));
  return data;
}

export const asProgram = template('learner as a program', (learner: Learner) => ({
  name: () => 'the ordinary learner',
  about: 'The learner from the set-up, as a program on codes of strings.',
  *compute(code, machine) {
    const data = yield* decoded(machine, code);
    if (data.length === 0) return undefined;
    const examiner = new Examiner(learner, machine);
    const guess = yield* examiner.ask(data);
    examiner.forget();
    return guess;
  },
}));

/** The fixed point M_e = M_{g(e)}, for r(k) = smn(`diagonaliser`, k). */
export const forewarned = template('forewarned learner', (diagonaliser: number) => ({
  name: () => 'the fixed point',
  about:
    'Works out r of its own index, and guesses that for as long as it fits the data. Otherwise it guesses a table.',
  *compute(code, machine, self) {
    const data = yield* decoded(machine, code);
    const plan = machine.claim(smn(diagonaliser, self));
    for (let x = 0; x < data.length; x++)
      if ((yield* machine.phi(plan, x)) !== data.at(x)) return machine.claim(table(data));
    return plan;
  },
}));
