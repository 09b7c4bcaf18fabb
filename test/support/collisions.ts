import fc from 'fast-check';
import { dataOf, outputsOf, recurringOf, valuesOf } from './runs';

/** A learner as Python and as JavaScript. With a small modulus it must collide, and with a large one it may not. */
export const arithmeticOpponent = fc
  .record({
    a: fc.integer({ min: 1, max: 4 }),
    b: fc.nat(3),
    c: fc.nat(2),
    m: fc.constantFrom(5, 11, 23, 10 ** 9),
  })
  .map(({ a, b, c, m }) => ({
    source: `def learner(data):\n  return (${a} * data[-1] + ${b} * len(data) + ${c} * data[len(data) // 2]) % ${m}`,
    guess: (data) => (a * data.at(-1) + b * data.length + c * data[data.length >> 1]) % m,
  }));

/** "Escape or collide" as the proofs state it: the text written, and the two values of a collision after it. */
export function literalEscapes(guess, first, least, boundOf, places) {
  const text = [first];
  while (text.length < places) {
    const bound = boundOf(text);
    for (let v = least; ; v++) {
      if (guess([...text, v]) > bound) {
        text.push(v);
        break;
      }
      for (let u = least; u < v; u++)
        if (guess([...text, u]) === guess([...text, v])) return { text, pair: [u, v] };
    }
  }
  return { text };
}

export const largestGuess = (guess) => (text) => Math.max(...text.map((_, x) => guess(text.slice(0, x + 1))));

export const padded = (values, length, tail = 0) => [...values, ...Array(length - values.length).fill(tail)];

/** The index that the run gave to the fixed point of that name. */
export const ownIndexOf = (session, name) =>
  [...session.run.featured].find((index) => session.run.machine.name(index) === name);

/** That fixed point's values, on as many places as the tape has. */
export const writtenBy = (session, name) =>
  valuesOf(session, ownIndexOf(session, name), dataOf(session).length);

export const recurringNames = (session) => recurringOf(session).map((e) => session.run.machine.name(e));

/** Whether the learner's last guess computes all the data. */
export const endsRight = (session) =>
  `${valuesOf(session, outputsOf(session).at(-1), dataOf(session).length)}` === `${dataOf(session)}`;
