import type { Panel, ShippedTour } from '../../kit/topic';
import { tex, thing } from '../../kit/words';

const hide: Panel[] = ['side', 'findings', 'proof'];

const mix = { entry: 'vacillatory-equals-ex', hide };
const chase = { entry: 'vacillation-beats-ex', hide };
const gold = { entry: 'gold-not-bc', hide };
const driven = { entry: 'set-driven-restricts', hide };

export default {
  title: 'Wavering, and good behaviour',
  blurb:
    'Switching between right answers helps with sets and not with functions, and ignoring pauses has a price.',
  stops: [
    {
      heading: 'Must a learner make up its mind?',
      note: tex`In all three of these, the guesses are right from some point on.

- [[Ex]]: in the end there is just one program.
- [[Vac]], which is new: the learner may *vacillate* among finitely many.
- [[BC]]: there may be infinitely many.

Last time we saw that BC learns more functions than Ex. Where does Vac stand? The answer for sets is not the answer for functions.`,
    },
    {
      ...mix,
      at: { stage: 12 },
      chart: 1,
      lights: [thing.part(0)],
      note: tex`Functions first. This learner $M$ tries four programs, and then switches for ever between two right ones. We want a learner $N$ that settles. It cannot just pick one, since it cannot tell a slow program from one that never halts.`,
    },
    {
      ...mix,
      claim: 'struck',
      note: tex`So $N$ collects all the guesses in a set $S$, and runs them on the data for longer and longer. One that gives a wrong value is struck out, as this one is at last. One that is only silent may stay.`,
    },
    {
      ...mix,
      claim: 'settles',
      note: tex`$N$ guesses the *mix* of $S$: run all its members side by side, and give the first answer. Each of finitely many guesses enters $S$ once, and leaves at most once. So $S$ stops changing, and $N$ settles.`,
    },
    {
      ...mix,
      claim: 'right',
      note: tex`No survivor ever gives a wrong value, and one of them is right everywhere. So the mix always answers, and rightly, although №1 has gaps. For functions, Vac is just Ex.`,
    },
    {
      heading: 'A text strikes nothing out',
      note: tex`For sets, a guess $e$ names the set $W_e$ that program $e$ lists. If it lists too much, no text will say so. Our proof is gone, and so is the theorem. For each $e$, take:

- the *ray* $H_e = \{e, e + 1, \dots\}$;
- the *interval* $L_e = \{e, \dots, e + |W_e|\}$, which grows by one whenever program $e$ lists a new number.

If $W_e$ is infinite, these are two programs for one set.`,
    },
    {
      ...chase,
      preset: 'a finite interval',
      at: { stage: 14 },
      note: tex`The least number seen gives $e$. Our learner $V$ runs program $e$ a little longer at each datum, and guesses $L_e$ if that reaches as far as the data. Here $W_1$ has three members, so $L_1 = \{1, 2, 3, 4\}$.`,
    },
    {
      ...chase,
      preset: 'past the interval',
      at: { stage: 4 },
      ask: true,
      note: tex`The same $e$, on another text. Now $5$ comes. What does $V$ guess? Can it ever change its mind again on this text for $H_1$?`,
    },
    {
      ...chase,
      at: { stage: 15 },
      hide: ['findings', 'proof'],
      note: tex`If $W_e$ is finite, waiting decides. Here $W_2$ is infinite, and the listing and the data keep overtaking each other. $V$ switches each time. But now $L_2 = H_2$, so both guesses are right. $V$ learns the class by vacillating.`,
    },
    {
      ...chase,
      preset: 'made to switch',
      at: { stage: 7 },
      note: tex`Let $M$ try to settle. By the recursion theorem we list $W_e$ ourselves, and keep $L_e$ equal to the numbers in our text $\sigma$. We try $M$ on pauses, and on the next numbers. If it changes its guess we go that way, and let $L_e$ catch up.`,
    },
    {
      ...chase,
      preset: 'made to switch',
      claim: 'endless',
      chart: 0,
      hide: ['findings', 'proof'],
      note: tex`If we always find a change, we have written a text for $L_e$ on which $M$ never settles. This learner says the interval (№5) after a pause, and the ray (№4) after a number.`,
    },
    {
      ...chase,
      preset: 'settles too soon',
      claim: 'stuck',
      note: tex`If at some point we find none, $W_e$ stops growing. Then $M$ has one last guess for the finite $L_e$ and the infinite $H_e$. So for sets, Vac is more than Ex.`,
    },
    {
      ...gold,
      at: { stage: 8 },
      note: tex`Does wavering rescue Gold’s class, the finite sets with $\mathbb N$? Allow even BC. Having shown $0, \dots, n$, we ask whether the guess contains $n + 1$. If it does (+), we pause. If it does not (✕), we show $n + 1$.`,
    },
    {
      ...gold,
      claim: 'climbs',
      note: tex`If we climb for ever, the text is for $\mathbb N$, and every ✕ is a wrong guess. Our question is undecidable, but that does not matter: the text need only exist, since a learner must cope with all texts.`,
    },
    {
      ...gold,
      preset: 'fails on a finite set',
      claim: 'stuck',
      note: tex`If we stop climbing, the text is for a finite set, and every later guess has a number too many. So not even BC learns Gold’s class. What is lacking is information, and no freedom to change programs supplies it.`,
    },
    {
      heading: 'Now ask for good behaviour',
      note: tex`Order, repeats and pauses say nothing about a set. A [[set-driven]] learner ignores them: its guess depends only on which numbers it has seen. Does that cost anything?

Let $K$ hold the programs $e$ that halt on the input $e$, and $K_d$ those that do so by stage $d$. Our class has:

- every ray $[e, \infty)$;
- the interval $[e, e + d]$, if $e$ is in $K$ but not in $K_d$.`,
    },
    {
      ...driven,
      preset: 'time to think',
      at: { stage: 21 },
      note: tex`On data from $e$ to $e + d$, an ordinary learner $M$ runs program $e$ a stage further at each datum. It says the ray unless it has seen $e$ halt, later than stage $d$. Here it had all of $[1, 4]$ long ago. It turned to that set at stage 19, with no new number.`,
    },
    {
      ...driven,
      preset: 'never ventures',
      claim: 'never-halts',
      note: tex`Now take a set-driven $M'$. Our program $e$ knows its own index, and shows $M'$ the numbers $e, e + 1, \dots$ It waits for a guess that *overhangs*: one that lists the data, and the next number too. If none comes, $M'$ never names the ray, and fails.`,
    },
    {
      ...driven,
      claim: 'halts-late',
      note: tex`This learner overhangs on $3, 4, 5$, where $d = 2$. Our program sees that, makes sure that stage $d$ has passed, and halts. By halting, it puts $[3, 5]$ into the class.`,
    },
    {
      ...driven,
      claim: 'trapped',
      note: tex`From here on we only pause, which makes a text for $[3, 5]$. The numbers seen never change, so $M'$ must keep its wrong guess. Pauses carry no information, but they give a learner time to compute.`,
    },
    {
      ...driven,
      preset: 'escapes by counting',
      at: { stage: 1 },
      ask: true,
      note: tex`Let the ordinary learner play the part of $M'$. It says the ray at once, so our program halts, in its second stage. Now a pause brings the second datum. What can this learner say that a set-driven one cannot?`,
    },
    {
      ...driven,
      preset: 'six lamps go out',
      at: { stage: 5 },
      note: tex`There are other rules of good behaviour; each row says what one asks. On a text for $\{0, 2\}$, this learner says $\{0, 2\}$, then $\mathbb N$, and then $\{0, 2\}$ for good. It learns the set, and breaks six of the seven.`,
    },
    {
      heading: 'What wavering is worth',
      note: tex`- For functions, Vac is Ex: the data expose wrong values, and a mix fills the gaps.
- For sets, Vac is more than Ex: two programs may name one set, and nobody can tell.
- Even BC cannot learn the finite sets with $\mathbb N$.
- A set-driven learner learns less, since it cannot use pauses to think.

Next time we ask only that one right guess keeps coming back. Then Gold’s class can be learnt, and far more.`,
    },
  ],
} satisfies ShippedTour;
