import type { Panel, ShippedTour } from '../../kit/topic';
import { tex } from '../../kit/words';

const hide: Panel[] = ['side', 'findings'];

const gold = { entry: 'gold-not-conservative', hide };
const rays = { entry: 'ex-not-conservative', hide };
const oracle = { entry: 'conservative-is-ex-k', hide };
const guarded = { ...oracle, preset: 'made conservative' };
const friedberg = { entry: 'friedberg-numbering', hide };
const named = { entry: 'vac-fails-in-given-numbering', hide };

export default {
  title: 'Caution, and the choice of names',
  blurb: 'What a partial learner loses if it may never guess too much, or may not choose its own indices.',
  stops: [
    {
      heading: 'Caution, and the choice of names',
      note: tex`Recall [[partial|partial learning]]: just one index *recurs*, that is, comes infinitely often, and it is right. One learner learns every r.e. set in this way. It guesses wildly, and picks its own names for the sets. What if it may not?

A [[conservative]] partial learner of $L$ outputs only one index whose set contains $L$: the one that recurs.

So it never *overshoots*, by naming a proper superset of $L$. Not even once.`,
    },
    {
      ...gold,
      at: { stage: 3 },
      note: tex`Can Gold’s class, the finite sets and $\mathbb N$, be learnt so? Feed a learner $M$ the strings $\sigma_n = 0, \dots, n$. Each row is a guess. It *overhangs* if it lists its data and $n + 1$ too. None has so far.`,
    },
    {
      ...gold,
      at: { stage: 4, line: 0 },
      ask: true,
      note: tex`This $M$ says the numbers seen until it has five, and then $\mathbb N$. What does it say now? How would you go on with the text, to make it regret that?`,
    },
    {
      ...gold,
      at: { stage: 9 },
      note: tex`It says $\mathbb N$, which overhangs at $5$. So pause for ever. The target is then $\{0, \dots, 4\}$, and $M$ has already overshot it. No later guess can mend that.`,
    },
    {
      ...gold,
      preset: 'never bold',
      claim: 'none-found',
      note: tex`The only escape is never to overhang. But an index of $\mathbb N$ would. So every learner overshoots a finite set or misses $\mathbb N$: caution has a price.`,
    },
    {
      heading: 'Some classes force an overshoot',
      note: tex`$K$ is the set of programs $e$ that halt on $e$, and $K_d$ holds those that do so by stage $d$. Take this class:

- every *ray* $[e, \infty)$;
- the *interval* $[e, e + d]$, if $e$ halts, but only after stage $d$.

To say the ray is safe if $e$ never halts, and a learner cannot wait to find out. We show that the class is [[Ex]]-learnable, and has no conservative partial learner.`,
    },
    {
      ...rays,
      preset: 'the Ex learner',
      at: { stage: 22 },
      note: tex`On data from $e$ to $e + d$, the Ex learner $M$ says the ray, unless it has seen $e$ halt after stage $d$. Here it sees that at stage 19, and retreats to the interval. On a ray, $d$ outgrows any halting time.`,
    },
    {
      ...rays,
      claim: 'halts-late',
      note: tex`Now let $M'$ try to be conservative. By the recursion theorem, a program $e$ can feed $M'$ its own ray, $e, e + 1, \dots$ If the guess on $e, \dots, e + d$ overhangs, $e$ waits out stage $d$, and halts. Here $d = 3$, and it halts at stage $24$.`,
    },
    {
      ...rays,
      claim: 'overshoots',
      note: tex`So the bold guess itself puts into the class the interval that it overshoots, here $[3, 6]$. And if no guess ever overhangs, $M'$ never names the ray. It fails either way.`,
    },
    {
      heading: 'What caution is worth',
      note: tex`Both times, the set that was overshot was finite. Without finite sets the picture changes.

A learner with the [[oracle]] $K$ may ask whether any computation halts, and so whether $x \in W_e$.

*Theorem.* A class of infinite r.e. sets has a conservative partial learner just if it has an Ex learner with the oracle $K$.

We turn each kind of learner into the other.`,
    },
    {
      ...oracle,
      at: { stage: 16 },
      note: 'First let $M$ be conservative. Each row is one of its guesses, the earliest on top, and a cross is a datum that the guess lacks. The new learner asks $K$ for the crosses, and says the top row that has none.',
    },
    {
      ...oracle,
      claim: 'settles',
      note: 'Finitely many guesses come before the right one. As $M$ is conservative, each lacks a member of the target, and the text shows that member in time. The right one never gets a cross.',
    },
    {
      ...guarded,
      at: { stage: 30 },
      note: tex`Conversely, take an Ex learner. On $4\mathbb N$ this one says $\mathbb N$ and the evens first. We search for a [[locking|locking sequence]], and for each candidate output a *guarded copy* of its guess. It stops growing if members of that guess can change the learner’s mind, as on the two level lines.`,
    },
    {
      ...guarded,
      preset: 'with the oracle',
      claim: 'one-recurs',
      note: tex`This Ex learner asks $K$. We cannot, so we take “not halted yet” for “no”. A false “no” is found out in time, and the candidates built on it are dropped. The search keeps returning to the last sound one, $\sigma^*$, which truly locks. Its copy, the lit line, lists the whole target.`,
    },
    {
      ...guarded,
      claim: 'others-stall',
      note: 'Any other copy lacks a member of the target anyway, or meets a false “no” or a real mind change, and stalls. Then it is finite, and a finite set cannot contain an infinite target.',
    },
    {
      heading: 'The choice of names',
      note: tex`That proof made up new programs at will. Now let the guesses come from a given list of sets, a *numbering*.

Repeats in the list matter, since two right names must not both recur. Among all programs, each r.e. set has infinitely many names.

*Friedberg’s theorem.* One program can fill rows $F_0, F_1, \dots$ so that each r.e. set is exactly one row. Last time we used this. Now we prove it.`,
    },
    {
      ...friedberg,
      at: { stage: 8, line: 1 },
      note: tex`$A_e$ takes the members of $W_e$ two at a time, so its size is never odd. Each tile is a row $F_i$. The *follower* of $e$ is a row that copies $A_e$. Whenever $A_e$ agrees with an earlier $A_j$ further than ever, that row is frozen, here grey, and $e$ gets a new one.`,
    },
    {
      ...friedberg,
      claim: 'first',
      note: tex`A true repeat, like $A_2 = A_1$, sets records for ever, and so keeps no follower. But $A_3 = \mathbb N - \{7\}$ agrees with $\mathbb N$ only below $7$. Its records stop, and its last follower copies it for good.`,
    },
    {
      ...friedberg,
      claim: 'odd',
      note: 'A row cannot be deleted. So before it is frozen it gains one member, here brown, to make a set of odd size that no row has. The other sets of odd size get rows in turn. Now every r.e. set is exactly one row.',
    },
    {
      ...named,
      preset: 'two right names',
      at: { stage: 93 },
      ask: true,
      note: tex`A list with two names for some sets: $2e$ is $L_e = [e, e + |W_e|]$, and $2e + 1$ is the ray $H_e$ from $e$. This learner says $L_e$ if, as far as it has listed $W_e$, that covers the data. Here $W_2$ is infinite. Which name might come next, and would it be right?`,
    },
    {
      ...named,
      preset: 'two right names',
      claim: 'vacillates',
      note: tex`Both are right, since $L_2 = H_2$. If $W_e$ is finite, the learner settles on the right one. So it is [[Vac|vacillatory]]. If it could name any program, padding would turn it into a confident partial learner.`,
    },
    {
      ...named,
      at: { stage: 28 },
      note: tex`With these names no learner $M$ is even partial. We build $W_e$ ourselves. Pause until $M$ names the interval (a dot). Go on up the ray until it names the ray (a triangle). Then let $W_e$ grow until the interval has caught up, and repeat.`,
    },
    {
      ...named,
      claim: 'both-recur',
      note: 'If a wait never ends, $W_e$ is finite, so the target has just one name, and $M$ has stopped saying it. If every wait ends, both names recur. Both are right, but a partial learner may keep only one.',
    },
    {
      heading: 'Two freedoms, and what they buy',
      note: tex`- Without overshooting, Gold’s class is lost, and so is a class that Ex can learn.
- On infinite sets, conservative partial learning is exactly Ex with the oracle $K$.
- The r.e. sets can be listed with one name each.
- In a given list, two names for one set can defeat every partial learner.

Next time: confident learners of functions.`,
    },
  ],
} satisfies ShippedTour;
