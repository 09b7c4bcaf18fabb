import { conjecture, step, table, type Learner, type OnText, type Team } from '../../../kit/mathematics';

/** A guesses the first value, and B the table of the data. */
export const team: Team = (data, machine) => [data.at(0), machine.claim(table(data))];

/** The team and its merger N read one function. */
export function* together({ text, machine }: OnText, merger: Learner) {
  const N = merger.start(machine);
  for (let data = machine.empty; ;) {
    const value = yield* text.next();
    const x = data.length;
    data = data.append(value);
    const members = team(data, machine);
    yield conjecture(members[0], 'A');
    yield conjecture(members[1], 'B');
    const guess = yield* N.next(value);
    yield conjecture(guess);
    yield step('read', { x, value, members, guess });
  }
}
