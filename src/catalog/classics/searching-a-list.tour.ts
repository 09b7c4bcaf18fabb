import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings'];

const list = { entry: 'identification-by-enumeration', hide };
const regular = { entry: 'regular-from-informant', hide };
const generation = { entry: 'generation-in-the-limit', hide };

export default {
  title: 'Searching a list',
  blurb:
    'Try the candidates in order, fold a tree into an automaton, and produce new members of a set that you cannot name.',
  stops: [
    {
      heading: 'Searching a list',
      note: tex`The simplest way to learn: list all the candidates, and keep the first that fits the data.

- For *functions* this works, since the data refute every wrong candidate.
- For *automata* it works too, but there is a far quicker way.
- For *texts* it fails. Yet a search of the list can still produce new members of the target.`,
    },
    {
      ...list,
      at: { stage: 1 },
      note: tex`The target is a function, and we read its values in order. One program computes the list: $f_i$ gives the binary digits of $i$, lowest first. The data $1, 0$ refute $f_0$, and $f_1$ fits.`,
    },
    {
      ...list,
      at: { stage: 2, line: 0 },
      note: tex`The next value is $1$, which refutes $f_1$. The learner walks down the list until a function fits all of $1, 0, 1$. Where does it stop?`,
    },
    {
      ...list,
      at: { stage: 2 },
      note: tex`At $f_5$. Each function above it has a red value, and is out for good. A wrong function is wrong at some place, and the data get there. A text could not do that to a set that is too large.`,
    },
    {
      ...list,
      claim: 'kept',
      note: tex`The next $1$ has led to $f_{13}$. The target is never dropped, and only finitely many functions stand before it. So the learner arrives, and stays. This is *identification by enumeration*.`,
    },
    {
      ...list,
      preset: 'a partial function',
      at: { stage: 6 },
      note: tex`Why not list all programs, and learn every computable function? Some never halt. Here $f_3(1)$ is such a value. The learner cannot tell it from a slow one, and waits for ever.`,
    },
    {
      heading: 'Automata',
      note: tex`An [[informant]] labels every word $+$ or $-$, so it too refutes every wrong candidate. We could learn the regular languages by listing all finite automata.

But those with $n$ states are exponentially many. Instead we build one from the data:

- Make a tree that accepts just the positive words.
- Merge its states, wherever no negative word objects.

Our target holds the words with evenly many $1$s.`,
    },
    {
      ...regular,
      at: { stage: 12, line: 1 },
      note: tex`The tree of the positive words among the first $13$ data. A double ring accepts. *Red* states are there to stay, at first only the root. Their other children are *blue*, and are next in line.`,
    },
    {
      ...regular,
      at: { stage: 12, line: 3 },
      note: tex`Take the first blue state, $0$, and merge it into the root. Its edge becomes a loop, and its subtree folds onto the root’s. No negative word is accepted, so the merge is kept.`,
    },
    {
      ...regular,
      at: { stage: 12, line: 5 },
      note: tex`Next, try to merge $1$ into the root. Then the word $1$ would be accepted, and the informant has labelled it $-$. The merge is undone. No other red state is left to try, so $1$ will turn red.`,
    },
    {
      ...regular,
      at: { stage: 12, line: 9 },
      note: tex`The state $10$ cannot go into the root either, since $10$ is negative. But it can go into $1$, which gets a loop. One blue state is left. Where will it go?`,
    },
    {
      ...regular,
      at: { stage: 12 },
      note: tex`Into the root. No state is blue now, so this is the guess. It is the target’s own automaton: one state for evenly many $1$s, and one for oddly many.`,
    },
    {
      ...regular,
      preset: 'positive words only',
      at: { stage: 5 },
      note: 'The same learner on six positive words, and no negative one. Nothing refuses a merge, so one state remains, which accepts every word. The negative words do all the restraining.',
    },
    {
      heading: 'Why the folding ends right',
      note: tex`The *future* of a word $u$ is the set of all $v$ with $uv$ in the target. A regular language has finitely many futures.

- Merging states with *equal* futures accepts no negative word, so it is never refused.
- *Different* futures differ on some $v$. Once $uv$ and $u'v$ have come, with opposite labels, that merge is refused.

Finitely many words show every edge and every such difference. From then on the folding makes one state for each nonempty future.`,
    },
    {
      ...regular,
      preset: 'multiples of three',
      claim: 'settles',
      note: 'Here the words are numbers in binary, and the multiples of three are positive. The learner knows no arithmetic. The three futures that it finds are the three remainders.',
    },
    {
      ...regular,
      preset: 'not regular',
      at: { stage: 62 },
      note: tex`The words with as many $0$s as $1$s have infinitely many futures, one for each surplus of $0$s or $1$s. This guess counts up to two. It fits the data, and $000111$ will refute it.`,
    },
    {
      heading: 'Generating, without naming',
      note: tex`Back to [[text|texts]], where the first set that fits may be too large for ever. Let us ask for less.

After each datum, a *generator* outputs a number. It [[generation|generates in the limit]] if, from some stage on, each output is in the target and has not been shown.

*Kleinberg and Mullainathan’s theorem.* Let $L_0, L_1, \dots$ be infinite sets, and let one program decide whether $x \in L_i$. Then one generator succeeds on all of them. No tell-tales are needed.`,
    },
    {
      ...generation,
      preset: 'the first kept set',
      at: { stage: 6 },
      note: tex`$L_i$ holds the multiples of $i + 1$, and the target is $L_5$. At stage $n$, *keep* those of $L_0, \dots, L_n$ that hold the data. The first is always $\mathbb N$, and its unseen $1$ is always wrong.`,
    },
    {
      ...generation,
      at: { stage: 4 },
      note: tex`A small set is safer. Call a kept set *critical* if it lies within all earlier kept sets, and draw from the last such. $L_2$ is not critical: its $3$ is not in $L_1$. So $L_1$ gives $2$, still wrong.`,
    },
    {
      ...generation,
      at: { stage: 5 },
      note: tex`Now the target $L_5$ joins in. It lies within all the kept sets above it, as far as the marked column. No program can check all the way, but up to the output is enough.`,
    },
    {
      ...generation,
      preset: 'a late member',
      at: { stage: 7 },
      note: tex`A family that nobody learns: $\mathbb N$, which has no tell-tale, and each $\mathbb N - \{x\}$. The target is $\mathbb N$, and $1$ is late. The generator draws from the wrong set, and yet its output is right.`,
    },
    {
      ...generation,
      preset: 'sets that cross',
      at: { stage: 6 },
      lights: [thing.row('L₂'), thing.row('L₄')],
      note: tex`The proof: in time all earlier kept sets contain the target, here $L_2$, so it is critical. From then on a later set is chosen only if it keeps within the target. $L_4$ would offer a wrong $1$, and is passed over.`,
    },
    {
      heading: 'What we have proved',
      note: tex`- Any list of total functions that one program computes can be learnt: keep the first that fits.
- The regular languages can be learnt from informants: merge states until a negative word objects.
- From any such list of infinite sets we can generate: draw from the last critical set.

Is searching a list all there is to learning functions? Next time: a class that is easy to learn, and fits in no such list.`,
    },
  ],
} satisfies ShippedTour;
