import { grouped, hyp, listed, plural, pointer, tex, thing } from '../../../kit/words';
import type { Argument, Moment, RunOf } from '../../../kit/words';
import { wordName } from '../lib/words/languages';
import { accepts, automatonIn, firstDifference, firstWordsTo, languageOf } from './automata';
import type { learner } from './learner';
import { richSample } from './rich-sample';

type Seen = RunOf<typeof learner>;

/** Finding a rich sample compares all pairs of states, so it is done for small targets only. */
const MOST_COMPARED = 24;

const targetOf = ({ source }: Seen) => source?.target && automatonIn(source.target);

/** The datum with which the sample is seen to be rich. */
function richAt(seen: Seen) {
  const target = targetOf(seen);
  if (!target || target.accepting.length > MOST_COMPARED) return undefined;
  const missing = richSample(target);
  const { size } = missing;
  const read = seen.steps('read').find(({ word }) => (missing.delete(word!), missing.size === 0));
  return read && { ...read, size };
}

const outputsOf = ({ steps }: Seen) => [...steps('guess'), ...steps('skip')].sort((a, b) => a.step - b.step);
const guessedAt = ({ run }: Seen, guess: number) => automatonIn(run.machine.peek(guess)!)!;

/** The steps of one line in the last folding that was finished. */
function lastFolding<Step extends Moment>({ steps }: Seen, all: readonly Step[]): Step[] {
  const stage = steps('guess').at(-1)?.stage;
  return all.filter((each) => each.stage === stage);
}

/** Whether the last folding ended in the target's automaton. */
function endsRight(seen: Seen): boolean {
  const [target, last] = [targetOf(seen), seen.steps('guess').at(-1)];
  return Boolean(target && last && firstDifference(guessedAt(seen, last.guess), target) === undefined);
}

export const argument: Argument<typeof learner> = {
  setting: {
    automata: {
      text: tex`A *word* is a finite string of the letters $0$ and $1$; $\varepsilon$ is the empty one. An *automaton* has finitely many states. One is the start, some are *accepting*, and each has at most one edge for each letter. It *accepts* a word if following its letters from the start ends in an accepting state. A missing edge rejects. A set $L$ of words is *regular* if some automaton accepts exactly its members.`,
    },
    aim: {
      text: tex`The words with evenly many $1$s are regular, and those with as many $0$s as $1$s are not. An [[informant]] for $L$ shows every word in the end, labelled *positive* if it is in $L$ and *negative* if not. The labelled words so far are the *sample*. After each, the [[learner]] guesses an automaton, and outputs one fixed [[index]] for it. For every regular $L$ and every informant, the guesses must settle on one automaton for $L$.`,
    },
    negatives: {
      text: tex`The negative words are needed. All finite sets are regular, and so is the set of all words, and by Gold’s theorem no learner copes with these from positive words alone. Our learner generalises as far as the negative words allow. Without any, it merges everything into one state.`,
      see: {
        entry: 'regular-from-informant',
        preset: 'positive words only',
        at: { stage: 5 },
        label: 'The learner without negative words',
      },
    },
    'prefix-tree': {
      text: tex`A *prefix* of a word is a beginning of it. ${pointer('The prefix tree', thing.chart(2))} has a state for $\varepsilon$ and for each prefix of a positive word, and an edge from $u$ to $ua$ for the letter $a$. It accepts just the positive words. Some states will be coloured *red*. A state is *blue* if it is not red, and an edge $a$ leads to it from a red state named $u$. Its *name* is then $ua$. Words are ordered by length, and then by the alphabet.`,
    },
    merging: {
      text: tex`To *merge* a blue state into a red one, turn the blue state’s incoming edge to the red state, and make the two states one. The new state accepts if either did, and has the edges of both. Where both had an edge for the same letter, make the two successors one in the same way, and so on. In ${pointer('the picture', thing.chart(0))} the tree folds up like this, merge by merge. A double ring accepts.`,
    },
  },
  claims: {
    fits: {
      text: 'Each folding ends, and its automaton agrees with the whole sample.',
      why: [
        'Each round removes a state that is not red, or turns one red, so the rounds come to an end. What hangs below a blue state is always a tree, so a merge itself ends too.',
        'A merge keeps every path and every accepting state, so it only adds accepted words. Hence the positive words stay accepted. The tree accepts no negative word, and a merge that does is undone.',
      ],
      evidence(seen) {
        const refusal = seen.steps('refuse').at(-1);
        return (
          refusal && {
            step: refusal.step,
            text: `The merge of ${refusal.blue} into ${wordName(refusal.red)} is undone, because it accepts the negative word ${wordName(refusal.negative)}.`,
          }
        );
      },
      holds: (seen) =>
        seen.steps('guess').every(({ guess, stage }) =>
          seen
            .steps('read')
            .slice(0, stage + 1)
            .every(({ word, isIn }) => word === undefined || accepts(guessedAt(seen, guess), word) === isIn),
        ),
    },
    futures: {
      text: tex`Call the set of all $v$ with $uv \in L$ the *future* of the word $u$. A regular $L$ has only finitely many futures. The first word with a given nonempty future is its *leader*.`,
      why: [
        tex`Take an automaton for $L$. Words that lead to the same state have the same future, and words that meet a missing edge have the empty one. For evenly many $1$s there are two futures, with the leaders $\varepsilon$ and $1$.`,
        tex`Two facts will be used. If $u$ and $u'$ have the same future, so have $ua$ and $u'a$, for a letter $a$. And $u$ is in $L$ exactly if its future holds $\varepsilon$. If $L$ is empty, the tree is always one rejecting state, which is right. So from now on let $L$ be nonempty. Then $\varepsilon$ is a leader.`,
      ],
      evidence(seen) {
        const target = targetOf(seen);
        if (!target?.accepting.includes(true)) return undefined;
        const leaders = firstWordsTo(target);
        return {
          lights: [thing.chart(3)],
          text: `The target has ${plural(leaders.length, 'nonempty future')}, led by ${listed(leaders.length, (i) => wordName(leaders[i]))}.`,
        };
      },
    },
    rich: {
      text: tex`From some stage on the sample is *rich*: it shows every leader, every step from a leader, and every difference between their futures.`,
      uses: ['futures'],
      why: [
        tex`A *candidate* is a leader, or a leader followed by one letter, if its future is not empty. We call the sample rich if three things hold. (1) Each candidate is a prefix of a positive word. (2) Each leader in $L$ is a positive word. (3) For each leader $u$ and candidate $c$ with different futures, the sample holds $uv$ and $cv$ with opposite labels, for some word $v$.`,
        tex`There are finitely many candidates. Each has a nonempty future, which gives a word for (1). Different futures differ on some $v$, which gives two words for (3). So finitely many words make the sample rich. The informant shows them all, and the sample only grows.`,
      ],
      evidence(seen) {
        const rich = richAt(seen);
        return (
          rich && {
            step: rich.step,
            text: `Taking the first possible word each time asks for ${plural(rich.size, 'word')}. They have now all come, so the sample is rich.`,
          }
        );
      },
    },
    'same-future': {
      text: tex`Give each state of the tree the future of its word. While only states with equal futures are merged, the automaton accepts only words of $L$, so no such merge is undone.`,
      uses: ['futures'],
      why: [
        tex`In the tree, each word that leads to a state has that state’s future, and each accepting state has $\varepsilon$ in its future. If two states have equal futures, so have their successors for a letter. So merging them only ever joins states with equal futures.`,
        tex`After it, the start still has the future of $\varepsilon$, and an edge $a$ still leads from the future of a word $u$ to the future of $ua$. So a word still leads only to a state with its own future. If that state accepts, the future holds $\varepsilon$, and the word is in $L$.`,
      ],
      evidence(seen) {
        const [merge] = endsRight(seen) ? lastFolding(seen, seen.steps('merge')) : [];
        return (
          merge && {
            step: merge.step,
            text: `${merge.blue} and ${wordName(merge.red)} have the same future, and their merge is kept.`,
          }
        );
      },
    },
    'right-merges': {
      text: 'On a rich sample, every red state is named by a leader, and a blue state is merged exactly if a red state has its future, and into that state.',
      uses: ['fits', 'rich', 'same-future'],
      why: [
        tex`At first only the leader $\varepsilon$ is red. Suppose that all has gone as claimed, and that the blue state $c$ is taken. It comes from the tree, so its future is not empty. It is a leader followed by a letter, so it is a candidate.`,
        tex`Let a red $u$ have another future. After that merge, $u$ and $c$ lead to one state. Take $uv$ and $cv$ from (3). The positive one is accepted, so the negative one is too, and the merge is undone. But a merge into a red state with the future of $c$ is kept. If there is none, $c$ turns red. It remains to show that $c$ is then a leader.`,
        tex`If not, its future has an earlier leader $d$. By (1), $d$ leads to a state, which has that future and so is not red. So the path of $d$ leaves the red states: some prefix $d'$ leads to a red $u$, and the next letter $a$ to the blue $ua$. As $u$ leads the future of $d'$, it comes no later than $d'$. So $ua$ comes no later than $d$, and before $c$. But $c$ was the first blue state.`,
      ],
      evidence(seen) {
        const promoted = endsRight(seen) ? lastFolding(seen, seen.steps('promote')).at(-1) : undefined;
        return (
          promoted && {
            step: promoted.step,
            text: `No red state has the future of ${promoted.blue}. A negative word has refused each merge, and ${promoted.blue} turns red.`,
          }
        );
      },
    },
    settles: {
      text: tex`On every rich sample, the folding gives one and the same automaton, and it accepts exactly $L$.`,
      uses: ['rich', 'same-future', 'right-merges'],
      why: [
        tex`At the end every state is red, and is named by the leader of its future. Only words of $L$ are accepted. Conversely, follow a word of $L$. If a prefix leads to $u$ and the next letter is $a$, then $ua$ has a nonempty future. So it is a candidate, and by (1) the edge is there. The whole word leads to a leader in $L$, which accepts by (2).`,
        tex`So there is exactly one state for each nonempty future. An edge $a$ leads from $u$ to the leader of the future of $ua$, unless that is empty, and the leaders in $L$ accept. None of this depends on the sample. The index depends only on the automaton, with its states numbered in the order of the first words that lead to them.`,
      ],
      evidence(seen) {
        const last = seen.steps('guess').findLast(({ isSame }) => !isSame);
        if (!last || !endsRight(seen)) return undefined;
        return {
          step: last.step,
          text: `After ${plural(last.stage + 1, 'datum', 'data')} the guess is ${hyp(last.guess)}, the target’s own automaton.`,
        };
      },
      holds(seen) {
        const rich = richAt(seen);
        if (!rich) return undefined;
        const { key } = languageOf(targetOf(seen)!);
        return outputsOf(seen).every(
          ({ stage, guess }) => stage < rich.stage || seen.run.machine.peek(guess)!.key === key,
        );
      },
    },
    'short-cut': {
      text: 'Where the short cut repeats the guess, folding afresh would give that same guess.',
      uses: ['fits'],
      why: [
        tex`Let the old sample fold to $A$, and let $A$ agree with the new word $w$. Run the old and the new folding side by side. While they choose alike, the new automaton is the old one, with the path of $w$ added if $w$ is positive. That path is also in $A$. So the remaining merges of the old folding would turn either automaton into $A$.`,
        tex`A merge that the old folding undid is undone again, by the same negative word. One that it kept is kept again: the result accepts only words that $A$ accepts, and $A$ accepts no negative word. So it remains to see that both take the same blue state. If $w$ is negative, they have the same ones.`,
        tex`If $w$ is positive, its path may add a blue state $ua$. But $A$ has that edge too, so the old folding takes a blue state $ua$ in a later round. It took its blue states in the order of their names. So it has not finished, and the one that it takes now comes before $ua$. The new folding takes that one too. So the two choose alike to the end.`,
      ],
      evidence({ steps }) {
        const last = steps('skip').findLast(({ isNew }) => isNew);
        if (!last) return undefined;
        const count = (name: 'skip' | 'guess') => steps(name).filter(({ step }) => step <= last.step).length;
        return {
          step: last.step,
          text: `So far the tree has been folded at ${plural(count('guess'), 'stage')}, and the short cut taken at ${grouped(count('skip'))}.`,
        };
      },
    },
  },
  conclusion: {
    text: tex`Every informant for a regular $L$ makes the sample rich in the end. From then on every guess is the same automaton for $L$, with the same index. So one learner [[Ex|learns in the limit]] all regular languages from informants. It never knows that the sample is rich, since the next word might call for another state.`,
  },
};
