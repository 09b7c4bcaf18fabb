import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';
import { ROW } from './lib/zero-trap/charts';

const hide: Panel[] = ['side', 'findings', 'proof'];

const tools = { entry: 'smn-pad-fixpoint', hide: [...hide, 'tape'] as Panel[] };
const described = { entry: 'self-describing-not-enumerable', hide };
const union = { entry: 'non-union', hide };
const team = { entry: 'teams', hide };

export default {
  title: 'Programs that know their own number',
  blurb:
    'The recursion theorem, a class that fits in no list, and two learners that cannot be made into one.',
  stops: [
    {
      heading: 'Is searching a list all there is?',
      note: tex`A learner reads $f(0), f(1), \dots$ and guesses a program after each value. It [[Ex]]-learns $f$ if it settles on one program for $f$.

Last time we learnt any computable list of total functions, by guessing the first that fits. Today we ask:

- Is there a learnable class that fits in no such list?
- If two classes can be learnt, can their union?

One tool answers both: a program may use its own number.`,
    },
    {
      ...tools,
      at: { stage: 2 },
      note: tex`Number all programs. Program $e$ computes $\varphi_e$, and $e$ is its *index*. This program $p$ has two inputs, and says “$x$ times program $a$ on $x - 1$”. Building in a value for $a$ gives a new program, $\mathrm{smn}(p, a)$. Each row is one. To write it we run nothing.`,
    },
    {
      ...tools,
      claim: 'padding',
      note: 'Add a comment to a program, and you have a larger index for the same function. That is *padding*. So two different guesses may both be right.',
    },
    {
      heading: 'The recursion theorem',
      note: tex`Let $f$ rewrite programs: it is computable, and turns every index into an index. Then some program $e$ does just what its rewritten form does:

$$\varphi_e = \varphi_{f(e)}$$

Take $f(e) = \mathrm{smn}(p, e)$. Then program $e$ does what $p$ does when it is handed the number $e$.

So in writing a program we may say “let $e$ be my own index”.`,
    },
    {
      ...tools,
      claim: 'delay',
      note: tex`The proof needs one gadget. The program $d(u)$ says: run program $u$ on $u$, read the result as an index, and run that on my input. We only *write* this, so $d(u)$ exists for every $u$. The arrow applies $d$ to one program, $v$.`,
    },
    {
      ...tools,
      at: { stage: 4, line: 3 },
      chart: 1,
      note: tex`Let that program $v$ compute $u \mapsto f(d(u))$, and put $e = d(v)$. Program $e$ runs $v$ on $v$, gets $f(d(v)) = f(e)$, and runs that. So $e$ and $f(e)$ compute the same function.`,
    },
    {
      ...tools,
      claim: 'fixed',
      note: tex`Here they are, for our $p$. With $a = e$ it says “$x$ times *myself* on $x - 1$”, and it gives $1$ at $0$. So the fixed point is the factorial, although no recursion is written in $p$.`,
    },
    {
      ...tools,
      preset: 'one more than itself',
      claim: 'fixed',
      note: 'Now let a program say “run myself, and add one”. Is that a paradox? No: this fixed point never halts. The theorem gives us a program, and we must always check for ourselves that it answers.',
    },
    {
      ...described,
      preset: 'the learner',
      at: { stage: 10 },
      note: tex`A total function is *self-describing* if its first value is a program for it: $f = \varphi_{f(0)}$. This one is program $0$, and begins with $0$. Call the class SD. Its learner could not be lazier: it guesses $f(0)$, and ignores the rest.`,
    },
    {
      ...described,
      at: { stage: 5 },
      note: tex`Yet SD fits in no list $f_0, f_1, \dots$ of total functions. We write a function, in the top row, that begins with its own index. The other places are free. At place $i + 1$ we put the value of $f_i$ there, plus one.`,
    },
    {
      ...described,
      claim: 'missing',
      note: tex`Every $f_i$ answers everywhere, so our function is total, and is in SD. It differs from each $f_i$ at $i + 1$. So SD can be learnt, but not by searching a list of total functions.`,
    },
    {
      heading: 'Two easy classes',
      note: tex`- SD: the self-describing functions. The learner $A$ guesses $f(0)$.
- FS: the functions of *finite support*, which are $0$ from some place on. The learner $B$ guesses the *table* of the data: the values so far, and then zeros.

Can one learner $N$ cope with both? We even let it change programs for ever, so long as all are right from some point on. That is *behaviourally correct* learning, or [[BC]].`,
    },
    {
      ...team,
      preset: 'finite support',
      at: { stage: 6 },
      lights: [thing.row(ROW.value), thing.row(ROW.b), thing.shape('f'), thing.shape('B')],
      note: tex`First watch $B$ on $1, 0, 2, 0, 0, \dots$ A further zero leaves its table as it is. So after the last value that is not $0$, it keeps one guess, and that is right.`,
    },
    {
      ...union,
      at: { stage: 1 },
      note: tex`Now for $N$. This one guesses the table after two zeros in a row, and $f(0)$ otherwise. We write a function against it. We begin with our own index, $4$. Then we show zeros *on trial*, and run each guess to see what it predicts next.`,
    },
    {
      ...union,
      at: { stage: 2 },
      note: tex`After two zeros $N$ guessed a table, which predicts a third. So we keep the two zeros, and write a $1$. That guess is now wrong. Then we start on zeros again.`,
    },
    {
      ...union,
      at: { stage: 4, line: 0 },
      ask: true,
      note: tex`Your turn. One zero is on trial again, and now a second comes. What does $N$ guess, and what shall we write next?`,
    },
    {
      ...union,
      claim: 'caught',
      note: tex`Suppose that this goes on for ever. Then our program writes a total function, which begins with its own index. So it is in SD. And just before each $1$, the guess of $N$ is wrong.`,
    },
    {
      ...union,
      preset: 'twice bitten',
      at: { stage: 8 },
      note: tex`This learner is caught twice, and then never predicts a zero again. If the zeros never end, they make a function in FS. A right guess for it would predict $0$, and we would find that. So all these guesses are wrong.`,
    },
    {
      ...union,
      preset: 'always the first value',
      claim: 'stuck',
      note: tex`What if $N$ guesses our own program? That waits for us to write, and we wait for it to predict. So we never wait for just one guess: we run them all side by side, and go on with zeros. Again $N$ fails on a member of FS.`,
    },
    {
      heading: 'The non-union theorem',
      note: tex`SD and FS can each be Ex-learnt. Their union cannot even be BC-learnt (Barzdin 1974; Blum and Blum 1975). In particular, no learner BC-learns all total computable functions.

But we have two learners, and one of them is always right in the end.

A [[team]] learns a class if each function in it is Ex-learnt by *some* member. Nobody need say which.`,
    },
    {
      ...team,
      preset: 'self-describing',
      at: { stage: 10 },
      lights: [thing.row(ROW.value), thing.row(ROW.a), thing.row(ROW.b), thing.every('shape')],
      note: tex`The team of $A$ and $B$ learns the union. This function is in SD, and has a $1$ at every third place. $B$ makes a new table at each, and never settles. That does no harm, since $A$ is right.`,
    },
    {
      ...team,
      preset: 'finite support',
      at: { stage: 10 },
      note: tex`Why not merge them? This $N$ follows whichever member has kept its guess for longest. But $A$ never changes its guess, right or wrong. Here $B$ is right, and $N$ follows $A$ for ever.`,
    },
    {
      ...team,
      claim: 'caught',
      note: tex`No other rule works either. A merger can work out both guesses from the data, so it is just one more learner, and our adversary defeats it. This one turns to $B$ after two zeros, and is caught each time.`,
    },
    {
      heading: 'What self-reference gave us',
      note: tex`- A program may use its own index. Whether it halts is for us to show.
- SD can be learnt, and fits in no computable list of total functions.
- Two learnable classes may have a union that is not even BC-learnable.
- So a team of two learns more than any one learner.

The adversary had two ways to win, and never needed to know which it was on. Next time we use that to count mind changes and mistakes.`,
    },
  ],
} satisfies ShippedTour;
