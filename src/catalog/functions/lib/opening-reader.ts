// The BC learners of Theorem 32, which read an index off an opening 0…01.
import { table, type Learner, type Sequence, type Term } from '../../../kit/mathematics';

/** `conjecture` is given the number of zeros in the opening. Until it has one to give, the guess is the zero function. */
export const openingReader = (
  key: string,
  conjecture: (zeros: number, data: Sequence) => Term | undefined,
): Learner => ({
  key,
  start(machine) {
    let [data, zeros] = [machine.empty, 0];
    return {
      *next(datum) {
        yield;
        if (datum === 0 && zeros === data.length) zeros++;
        data = data.append(datum);
        const isOpened = zeros < data.length && data.at(zeros) === 1;
        return machine.claim((isOpened && conjecture(zeros, data)) || table(machine.empty));
      },
    };
  },
});
