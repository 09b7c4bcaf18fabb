import { tex } from '../../kit/words';
import type { ShippedTour } from '../../kit/topic';

export default {
  title: 'Confidence against consistency',
  blurb: 'Two ways to ask more of a partial learner, and why neither gives the other.',
  stops: [
    {
      entry: 'finite-support-from-incomplete-texts',
      preset: 'infinite support',
      at: { stage: 20 },
      hide: ['side', 'findings'],
      note: tex`A [[partial|partial learner]] may say almost anything along the way, so one asks for more. This one is [[consistent]]: each guess fits the data, even on a function that it cannot learn. But there no guess comes back, so it is not [[confident]].`,
    },
    {
      entry: 'confident-not-bc',
      at: { stage: 10 },
      hide: ['side', 'findings'],
      note: 'The learner $M$ here is confident: on any input whatever, either one table or the first value keeps coming back. But it never checks that first value against the data, so it need not be consistent.',
    },
    {
      entry: 'consistent-to-iterative',
      at: { stage: 10 },
      hide: ['side', 'findings'],
      note: 'Consistency is a strong demand. A consistent guess holds all the data, so this learner can forget everything else and read the past out of its last guess.',
    },
    {
      entry: 'binary-rec-not-essentially-consistent',
      preset: 'total guesses',
      at: { stage: 14 },
      hide: ['side', 'findings'],
      note: 'It is also easy to attack. One guess cannot fit two strings that disagree. Wherever this learner shares a guess between two, the adversary takes the side that the guess gets wrong.',
    },
    {
      entry: 'binary-rec-not-essentially-consistent',
      preset: 'a consistent learner',
      at: { stage: 15 },
      hide: ['side', 'findings'],
      note: 'A learner that never shares must find a new guess for each branch. The adversary follows the larger one, and nothing [[recurs]]. So no learner is both consistent and confident on all inputs.',
    },
    {
      entry: 'confident-ex-not-class-consistent',
      at: { stage: 12 },
      hide: ['side', 'findings'],
      note: 'Can a class at least have one learner of each kind? This one has a confident learner. But both strings of a shared guess can be continued into the class, so no partial learner of it is consistent, even just on its members.',
    },
    {
      entry: 'class-consistent-not-confident',
      at: { stage: 36 },
      hide: ['side', 'findings'],
      note: tex`The converse fails too. Here $\theta$ is built cell by cell, and each [[marker]] keeps one cell blank. A consistent learner may trust $\theta$ only on cells that will be filled.`,
    },
    {
      entry: 'class-consistent-not-confident',
      at: { stage: 87 },
      hide: ['side', 'findings'],
      note: tex`Markers $1$ and $2$ have settled, and marker $3$ has just moved again. That promises a value in every blank from its column on, so the learner patches only the two to its left. The same guess comes back at each such move.`,
    },
    {
      entry: 'class-consistent-not-confident',
      preset: 'the evens',
      at: { stage: 182 },
      chart: 2,
      hide: ['side', 'findings'],
      note: tex`With infinitely many gaps in $W_d$, one marker after another falls silent. The consistent learner promises nothing here. A confident learner would still have to settle on one recurring index.`,
    },
    {
      entry: 'class-consistent-not-confident',
      preset: 'the evens',
      claim: 'decides',
      chart: 1,
      hide: ['side', 'findings'],
      note: tex`That index would be right just when $W_d$ is [[cofinite]], and [[K|K′]] could find it and check it. But cofiniteness is harder than $K'$. So this class is [[class-consistent|class consistently]] learnable, and not confidently.`,
    },
    {
      entry: 'bc-to-essentially-consistent',
      at: { stage: 110 },
      hide: ['side', 'findings'],
      note: tex`Allow finitely many slips, and consistency comes cheaper: any [[BC]] learner can be made [[essentially-consistent|essentially consistent]]. Confidence cannot be bought in this way, since Theorem 32 gives BC classes without it.`,
    },
    {
      heading: 'Neither demand gives the other',
      note: tex`- [[confident|Confidence]] is about the limit: one index recurs, whatever the data.
- [[consistent|Consistency]] is about each guess: it fits the data so far.
- Some class can be learnt confidently, but not consistently, even just on its members.
- Some class can be learnt consistently on its members, but not confidently.`,
    },
    {
      entry: 'class-consistent-not-consistent',
      preset: 'outside the class',
      at: { stage: 8 },
      hide: ['side', 'findings'],
      note: 'A postscript: “just on its members” matters. Always guessing $f(0)$ learns the [[self-describing]] functions, and fits all their data. On other data, as here, that guess need not fit.',
    },
    {
      entry: 'class-consistent-not-consistent',
      claim: 'runs-away',
      hide: ['side', 'findings'],
      note: 'A learner that fits *all* data needs a different guess for each next value, so some value draws a large one. A self-describing function can always take that value, and then no guess recurs.',
    },
  ],
} satisfies ShippedTour;
