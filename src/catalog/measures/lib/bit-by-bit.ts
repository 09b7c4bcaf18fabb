import { END_OF_TEXT, Exhausted, Move, OWN } from '../../../kit/mathematics';
import type { conjecture, Construction, FieldsOf, Learner, OnText } from '../../../kit/mathematics';

/**
 * As a value, a learner whose stages read several bits or none. Its answer to a bit is the last conjecture that it
 * makes before it asks for another.
 */
export const bitByBit = (key: string, learner: (given: OnText) => Construction): Learner => ({
  key,
  start(machine) {
    const unread: number[] = [];
    function* read() {
      if (unread.length === 0) yield END_OF_TEXT;
      return unread.pop()!;
    }
    const moves = learner({ machine, text: { next: read, more: read } });
    let guess = 0;
    return {
      *next(bit) {
        unread.push(bit);
        for (;;) {
          const { done, value } = moves.next();
          if (done) throw new Exhausted(String(value));
          if (value === END_OF_TEXT) return guess;
          if (!(value instanceof Move)) yield value;
          else if (value.name === 'conjecture') {
            const { index, by } = value.fields as FieldsOf<typeof conjecture, 'conjecture'>;
            if (by === OWN) guess = index;
          }
        }
      },
    };
  },
});
