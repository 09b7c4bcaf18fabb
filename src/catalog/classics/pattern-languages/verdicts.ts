import type { FollowedOnText } from '../../../kit/charts';
import { PeriodicSet, wordNumbered, type Term } from '../../../kit/mathematics';
import { exactTarget, type TextSource } from '../../../kit/verdicts';
import { byLength } from '../lib/words/languages';
import { judgeWords, type Difference } from '../lib/words/verdicts';
import type { learner } from './learner';
import { linesUp, patternIn, tellingWords, wordsOf, type Pattern } from './patterns';

/** Two patterns that differ do so on a shortest word of one of them. */
export function differenceOf(guess: Pattern, target: Pattern): Difference | undefined {
  const [word] = [...tellingWords(guess), ...tellingWords(target)]
    .filter((each) => linesUp(guess, each) !== linesUp(target, each))
    .sort(byLength);
  return word === undefined ? undefined : { word, inTarget: linesUp(target, word) };
}

/** The words of a finite target come in order. */
function differenceFromFinite(guess: Pattern, target: string[]): Difference | undefined {
  let shared = 0;
  for (const word of wordsOf(guess)) {
    if (word === undefined) continue;
    if (shared === target.length || byLength(word, target[shared]) < 0) return { word, inTarget: false };
    if (word !== target[shared]) break;
    shared++;
  }
  return shared < target.length ? { word: target[shared], inTarget: true } : undefined;
}

/** The words of a typed text that ends in a repeating tail. */
export function typedWords(source: TextSource): string[] | undefined {
  const set = exactTarget(source);
  return set instanceof PeriodicSet ? set.exceptions.map(wordNumbered) : undefined;
}

export function giveVerdicts(moves: FollowedOnText<typeof learner>): void {
  const { target } = moves.source;
  const words = typedWords(moves.source);
  const compare = (guess: Term) =>
    words
      ? differenceFromFinite(patternIn(guess)!, words)
      : differenceOf(patternIn(guess)!, patternIn(target!)!);
  judgeWords(moves, target && compare, target && (!words || (words.length === 1 && words[0] !== '')));
}
