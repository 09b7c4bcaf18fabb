import { numberOfBits } from '../../../kit/mathematics';
import { grouped, hyp, plural, pointer, tex, thing, type Argument, type RunOf } from '../../../kit/words';
import type { learner } from './learner';
import { linesUp, patternIn, patternName, patternOf, variablesIn, type Pattern } from './patterns';

type Seen = RunOf<typeof learner>;

const targetOf = ({ source }: Seen) => source?.target && patternIn(source.target);

/** The steps since the last fresh start: all that concern the shortest words so far. */
function shortestOf({ steps }: Seen) {
  const start = steps('take').at(-1);
  return start ? [start, ...steps('join').filter(({ step }) => step > start.step)] : [];
}

const guessLights = (pattern: Pattern) => pattern.map((_, i) => thing.shape(`guess ${i}`));

export const argument: Argument<typeof learner> = {
  setting: {
    patterns: {
      text: tex`A *word* is a finite string of the *letters* $0$ and $1$. A *pattern* $p$ is a nonempty string of letters and *variables* $x, y, z, \dots$. Choose a nonempty word for each variable, and put it wherever that variable stands. All the words that can be made in this way form the *language* $L(p)$.`,
    },
    example: {
      text: tex`For $p = x0yx$, the choice $x = 11$ and $y = 0$ gives $110011$. The word $0001$ is not in $L(p)$: with only four letters, $x$ must be one letter, and cannot be both $0$ and $1$. Renaming the variables changes no language, so we always name them in the order in which they first occur.`,
    },
    aim: {
      text: tex`A [[text]] for $L(p)$ shows all its words, in any order, with any repeats and pauses. After each, the [[learner]] guesses a pattern $q$: it outputs one fixed [[index]] of a program that lists $L(q)$. We want one learner whose guesses, for every $p$ and every text for $L(p)$, are $p$ from some point on. It is never told that a word is *not* in $L(p)$.`,
    },
    picture: {
      text: tex`The learner looks only at the shortest words seen so far. Write them one under another, as ${pointer('the picture', thing.chart(0))} does with those that changed the guess. The letters at one place, read downwards, form a *column*. It is *mixed* if it holds both letters. The top row is the guess, and each of its variables lends its colour to the columns below it.`,
    },
  },
  claims: {
    shortest: {
      text: tex`Let $p$ have $n$ symbols. No word of $L(p)$ has fewer than $n$ letters. Those with exactly $n$ come from putting a single letter for each variable.`,
      why: [
        tex`Each symbol of $p$ gives at least one letter of the word, since no variable may be replaced by the empty word. So the word has at least $n$ letters, and it has more as soon as one variable gets a longer word. Call those with $n$ letters the *shortest words* of $p$. They line up with $p$, place by place.`,
      ],
      evidence(seen) {
        const [target, [start]] = [targetOf(seen), shortestOf(seen)];
        if (!target || start?.word.length !== target.length) return undefined;
        return {
          step: start.step,
          text: `${start.word} is the first word to be as short as ${patternName(target)}. No shorter one can come.`,
        };
      },
      holds(seen) {
        const target = targetOf(seen);
        const isTooShortOrAskew = ({ word }: { word: string }) =>
          word.length <= target!.length && !linesUp(target!, word);
        return target && ![...seen.steps('take'), ...seen.steps('join')].some(isTooShortOrAskew);
      },
    },
    columns: {
      text: tex`Stack the shortest words seen so far. Where a column is not mixed, the guess $q$ has its letter. Elsewhere $q$ has variables, and two places have the same variable exactly if their columns are equal.`,
      why: [
        tex`When a word is shorter than all before it, the stack is that word alone, and so is $q$. The claim holds. A longer word changes neither the stack nor $q$.`,
        tex`Now let the claim hold, and let a word $w$ of the same length join the stack. A column stays unmixed exactly if $q$ has a letter there and $w$ has the same letter. Those are just the places at which the learner keeps a letter.`,
        tex`Before $w$, two columns were equal exactly if $q$ had the same symbol at both places. So now they are equal exactly if $q$ has the same symbol at both and $w$ has the same letter at both. Among the mixed columns, those are just the places to which the learner gives the same variable.`,
      ],
      evidence(seen) {
        const last = seen.steps('join').findLast(({ before, pattern }) => before !== pattern);
        if (!last) return undefined;
        const count = variablesIn(last.pattern);
        return {
          step: last.step,
          text: `With ${last.word}, the stack has ${plural(count, 'kind')} of mixed column, so ${patternName(last.pattern)} has ${plural(count, 'variable')}.`,
        };
      },
      holds(seen) {
        const stack = shortestOf(seen);
        const pattern = stack.at(-1)?.pattern;
        const columns = pattern?.map((_, i) => stack.map(({ word }) => word[i]).join(''));
        const names = columns?.map((column) => (/01|10/.test(column) ? column : column[0]));
        return names && patternName(patternOf(names)) === patternName(pattern!);
      },
    },
    settles: {
      text: tex`On a text for $L(p)$, once all shortest words of $p$ have come, the guess is $p$ for ever.`,
      uses: ['shortest', 'columns'],
      why: [
        tex`If $p$ has $k$ variables, it has $2^k$ shortest words. The text shows each, so at some stage it has shown them all. From then on, the stack holds all these words and no others.`,
        tex`Where $p$ has a letter, every word of the stack has that letter, and so has $q$. Where $p$ has a variable, one word has $0$ and another has $1$. That column is mixed, so $q$ has a variable there.`,
        tex`Two places with the same variable of $p$ have equal columns. Two places with different variables have not, since some word puts $0$ for the first and $1$ for the second. So $q$ repeats its variables just as $p$ does. Both name them in order of first occurrence, so $q = p$.`,
      ],
      evidence(seen) {
        const target = targetOf(seen);
        const stack = shortestOf(seen);
        const first = target && stack.find(({ pattern }) => patternName(pattern) === patternName(target));
        if (!first) return undefined;
        const shown = new Set(stack.filter(({ step }) => step <= first.step).map(({ word }) => word)).size;
        return {
          step: first.step,
          lights: guessLights(target),
          text: `The guess becomes the target, ${patternName(target)}. It took ${grouped(shown)} of its ${plural(2 ** variablesIn(target), 'shortest word')}.`,
        };
      },
      holds(seen) {
        const [target, stack] = [targetOf(seen), shortestOf(seen)];
        const shown = new Set(stack.map(({ word }) => word));
        if (!target || stack[0]?.word.length !== target.length || shown.size < 2 ** variablesIn(target))
          return undefined;
        return patternName(stack.at(-1)!.pattern) === patternName(target);
      },
    },
    inconsistent: {
      text: tex`On the way, a guess may lack a word that the text has shown.`,
      why: [
        tex`After $0000$ and $1001$ the guess is $x00x$. If $00110$ comes next, it is ignored, although it is not in $L(x00x)$. This does no harm: only the final guess must be right. In return, a stage takes one pass along the word, and the learner never has to test whether a longer word matches a pattern.`,
      ],
      evidence({ steps, look }) {
        const lacked = steps('keep')
          .slice(0, 100)
          .find(({ word, guess }) => {
            const limit = { steps: 4000, effort: 4000 };
            return word && look().observer.probe(guess, Number(numberOfBits(word)), limit).answer === null;
          });
        return (
          lacked && {
            step: lacked.step,
            text: `The text shows ${lacked.word}, and the guess stays ${hyp(lacked.guess)}, which lacks it.`,
          }
        );
      },
    },
  },
  conclusion: {
    text: tex`On every text for every pattern language, the guesses settle on one index of that language. So the class is [[Ex|learnable in the limit]] from positive examples alone, although every pattern with a variable has infinitely many words. As a rule the learner cannot tell that it has arrived: a shorter word might still come.`,
  },
};
