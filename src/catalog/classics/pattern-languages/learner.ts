import { conjecture, NO_GUESS, PAUSE, step, wordNumbered, type OnText } from '../../../kit/mathematics';
import { linesUp, patternLanguage, patternOf, type Pattern } from './patterns';

/** Equal letters stay, and each different pair of a symbol and a letter gets its own variable. */
const joined = (pattern: Pattern, word: string): Pattern =>
  patternOf(
    pattern.map((symbol, i) => (symbol === word[i] ? symbol : `${typeof symbol} ${symbol} ${word[i]}`)),
  );

/** Lange and Wiehagen's learner. It remembers nothing but its guess. */
export function* learner({ text, machine }: OnText) {
  let pattern: Pattern | undefined;
  let guess: number | undefined;
  for (;;) {
    const datum = yield* text.next();
    const word = datum === PAUSE ? undefined : wordNumbered(datum);
    yield step('read', { word });

    const before = pattern;
    if (!word || (before && word.length > before.length)) {
      yield conjecture((guess ??= machine.claim(NO_GUESS)));
      yield step('keep', { word, pattern, guess });
      continue;
    }
    const isShorter = !before || word.length < before.length;
    pattern = isShorter ? [...word] : linesUp(before, word) ? before : joined(before, word);
    if (pattern !== before) guess = machine.claim(patternLanguage(pattern));
    yield conjecture(guess!);
    yield isShorter
      ? step('take', { word, before, pattern, guess: guess! })
      : step('join', { word, before, pattern, guess: guess! });
  }
}
