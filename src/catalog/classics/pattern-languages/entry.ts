import { defineEntry, onText, textSource, wordText } from '../../../kit/entry';
import { LONGEST_WORD } from '../../../kit/mathematics';
import { plural, tex } from '../../../kit/words';
import { argument } from './argument';
import { drawCharts } from './charts';
import { learner } from './learner';
import { patternTarget } from './parse-pattern';
import { patternIn, patternName, variablesIn } from './patterns';
import { proof } from './proof';
import { giveVerdicts, typedWords } from './verdicts';

export default defineEntry({
  title: 'Pattern languages',
  kind: 'learner',
  sources: ['Angluin 1980', 'Lange and Wiehagen 1991'],
  order: 3,
  blurb: 'Write the shortest words one under another, and the pattern behind them shows in the columns.',
  statement: tex`The languages of patterns over the letters $0$ and $1$ are [[Ex|learnable in the limit]] from [[text]].`,
  idea: tex`The shortest words of a pattern put one letter for each variable, so they line up with it. Where they all agree, the pattern has that letter, and places that always change together hold the same variable. There are finitely many such words, so in time the text has shown them all.`,
  proof,
  argument,
  notes: [
    {
      kind: 'ours',
      text: 'Angluin proved the result, and this learner is Lange and Wiehagen’s. The proof by columns is our arrangement, and so is ignoring the empty word, which no pattern gives.',
    },
  ],
  notable: 'a change of mind',
  cost: `Linear in the number of stages. A word may have ${LONGEST_WORD} letters, so a generated text ends once it has shown all words up to that length. By then the guess is right.`,
  parameters: { target: patternTarget, text: wordText() },
  presets: [
    {
      name: 'two variables',
      about: tex`A text for $L(x0yx)$, a little shuffled. The first and last columns always agree, and the third goes its own way.`,
      values: { target: 'x0yx', text: 'shuffled 3' },
      stages: 60,
      pointAt: 8,
    },
    {
      name: 'squares',
      about: tex`The words of $L(xx)$ are a word written twice. Two of them, $00$ and $11$, give the pattern away.`,
      values: { target: 'xx', text: 'ascending' },
      stages: 60,
      pointAt: 3,
    },
    {
      name: 'long words first',
      about: tex`The shortest words are held back. The learner builds a pattern that is too long, and throws it away when the first of them comes.`,
      values: {
        text: 'ascending, delay 0000 until 20, delay 1001 until 24, delay 0010 until 28, delay 1011 until 32',
      },
      stages: 100,
      pointAt: 28,
    },
    {
      name: 'a word is ignored',
      about: tex`Four typed words. The third is longer than the guess $x00x$, and is ignored although the guess lacks it. Type more words to go on.`,
      values: { text: '0000, 1001, 00110, 0010' },
      stages: 5,
      pointAt: 3,
    },
    {
      name: 'a longer pattern',
      about: tex`Four variables in ten places. Each word that changes the guess brings a new variable.`,
      values: { target: 'x1yz0xuzy1', text: 'ascending' },
      stages: 80,
      pointAt: 16,
    },
  ],

  predict(values) {
    const source = textSource('set', values.text, values.target);
    if (!source.target)
      return 'If these words begin a text for a pattern’s language, the guesses on that text settle on the pattern.';
    const words = typedWords(source);
    if (words)
      return words.length === 1 && words[0]
        ? `The one word ${words[0]} is a pattern without variables, and the guesses settle on it.`
        : 'A pattern gives one nonempty word or infinitely many, so this finite set is outside the class. The guesses settle, and are wrong.';
    const pattern = patternIn(source.target)!;
    return `The guesses settle on ${patternName(pattern)}, at the latest when the text has shown its ${plural(2 ** variablesIn(pattern), 'shortest word')}.`;
  },

  construct(run, values) {
    const moves = onText(run, textSource('set', values.text, values.target), learner);
    drawCharts(moves);
    giveVerdicts(moves);
    return moves;
  },
});
