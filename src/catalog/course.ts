// The catalog in the order of a course. Every entry but the workbench's stands in one lecture.

/** Entries in order, each with the earlier ones that it builds on. */
type Entries = Record<string, string[]>;

/** Prose is plain text. */
export interface Lecture {
  /** Permanent, since links hold it. */
  id: string;
  title: string;
  about: string;
  /** What a student must bring, besides the earlier lectures that its entries build on. */
  assumes?: string;
  tour: string;
  entries: Entries;
  /** For which one lecture has no time. */
  further?: Entries;
  exercises: string[];
}

export const COURSE: Lecture[] = [
  {
    id: 'guess-my-set',
    title: 'Guess my set',
    about:
      'Texts, guesses and limits. The finite sets can be learnt, and adding one infinite set spoils it, unless non-members are shown too.',
    assumes: 'sets of numbers, and the idea of a program',
    tour: 'guess-my-set',
    entries: {
      'finite-sets-ex': [],
      'gold-not-ex': ['finite-sets-ex'],
      'informant-learns-more': ['gold-not-ex'],
    },
    exercises: ['count-the-informed-changes', 'outwait-the-patient-learner', 'repair-the-missing-number'],
  },
  {
    id: 'what-text-can-teach',
    title: 'What text can teach',
    about:
      'Why a guess that is too large is fatal, how tell-tales avoid it, and two rich classes that can be learnt from members alone.',
    tour: 'what-text-can-teach',
    entries: {
      'locking-sequence': ['gold-not-ex'],
      'tell-tales': ['locking-sequence'],
      'pattern-languages': ['finite-sets-ex'],
      'finite-elasticity': ['pattern-languages', 'tell-tales'],
    },
    exercises: ['find-the-tell-tales', 'read-the-columns', 'a-long-chain-upwards'],
  },
  {
    id: 'searching-a-list',
    title: 'Searching a list',
    about:
      'Learning functions by trying candidates in order, learning automata by merging states, and producing new members without ever naming the set.',
    assumes: 'finite automata',
    tour: 'searching-a-list',
    entries: {
      'identification-by-enumeration': ['finite-sets-ex'],
      'regular-from-informant': ['informant-learns-more'],
      'generation-in-the-limit': ['identification-by-enumeration', 'tell-tales'],
    },
    exercises: ['repair-the-short-memory', 'teach-an-automaton', 'the-last-critical-set'],
  },
  {
    id: 'self-reference',
    title: 'Programs that know their own number',
    about:
      'The recursion theorem builds a target out of the learner that it defeats. Two easy classes have an unlearnable union, and a team does better than one learner.',
    assumes: 'computable functions and their numbering',
    tour: 'self-reference',
    entries: {
      'smn-pad-fixpoint': [],
      'self-describing-not-enumerable': ['smn-pad-fixpoint', 'identification-by-enumeration'],
      'non-union': ['self-describing-not-enumerable'],
      teams: ['non-union'],
    },
    further: { 'totality-reduces-to-self-description': ['self-describing-not-enumerable'] },
    exercises: ['describe-yourself-by-another-name', 'where-the-ones-fall', 'fool-the-doubter'],
  },
  {
    id: 'hierarchies',
    title: 'Mind changes and mistakes',
    about:
      'Each further change of mind, and each further error allowed, lets more be learnt. With enough leniency one learner copes with every computable function.',
    tour: 'hierarchies',
    entries: {
      'mind-change-hierarchy': ['gold-not-ex'],
      'anomaly-hierarchy': ['gold-not-ex', 'self-describing-not-enumerable'],
      'bc-not-ex': ['anomaly-hierarchy'],
      'harrington-bc-star': ['bc-not-ex', 'identification-by-enumeration'],
    },
    exercises: ['spend-one-change-well', 'count-the-unpaved-guesses', 'make-harrington-relapse'],
  },
  {
    id: 'wavering',
    title: 'Wavering, and good behaviour',
    about:
      'What a learner gains if it need not settle on one program, and what it loses if it must ignore the order of the data.',
    assumes: 'r.e. sets and the halting problem',
    tour: 'wavering',
    entries: {
      'vacillatory-equals-ex': ['bc-not-ex'],
      'vacillation-beats-ex': ['vacillatory-equals-ex', 'smn-pad-fixpoint'],
      'gold-not-bc': ['gold-not-ex', 'bc-not-ex'],
      'set-driven-restricts': ['finite-sets-ex', 'smn-pad-fixpoint'],
    },
    exercises: ['which-guesses-survive', 'count-the-waverings', 'return-without-a-u-turn'],
  },
  {
    id: 'partial-learning',
    title: 'Partial learning',
    about:
      'If the right guess only has to keep coming back, every r.e. set can be learnt. Asking for confidence makes it hard again.',
    assumes: 'that the r.e. sets can be listed without repeats, which the next lecture proves',
    tour: 'gold-to-partial',
    entries: {
      'gold-confident': ['gold-not-bc'],
      'all-re-partial': ['gold-confident', 'smn-pad-fixpoint'],
      'upper-bound-suffices': ['all-re-partial'],
      'vac-to-confident': ['upper-bound-suffices', 'vacillation-beats-ex'],
      'cofinite-not-confident': ['gold-confident', 'locking-sequence'],
    },
    further: {
      'confident-union': ['upper-bound-suffices', 'non-union'],
      'confident-bc-to-confident': ['gold-confident'],
      'bc-not-confident': ['cofinite-not-confident'],
      'indexed-bc-not-confident': ['bc-not-confident'],
      'co-re-indices-fail': ['cofinite-not-confident'],
    },
    exercises: [
      'after-a-pause',
      'five-mind-changes',
      'repair-what-is-new',
      'repair-the-second-winner',
      'a-false-favourite',
      'the-verdict-that-lasts',
    ],
  },
  {
    id: 'caution',
    title: 'Caution, and the choice of names',
    about:
      'Partial learners that may never overshoot the target, and learners that must take their guesses from a given list.',
    assumes: 'oracles and the limit lemma',
    tour: 'caution',
    entries: {
      'gold-not-conservative': ['gold-confident'],
      'ex-not-conservative': ['gold-not-conservative', 'set-driven-restricts'],
      'conservative-is-ex-k': ['gold-not-conservative', 'locking-sequence'],
      'friedberg-numbering': ['smn-pad-fixpoint'],
      'vac-fails-in-given-numbering': ['vacillation-beats-ex', 'vac-to-confident'],
    },
    further: {
      'rec-graphs-conservative': ['gold-not-conservative', 'all-re-partial'],
      'ex-jump-not-conservative': ['conservative-is-ex-k'],
      'conservative-needs-free-hypotheses': ['ex-not-conservative'],
      'union-fails-in-own-numbering': ['confident-union'],
      'ex-to-confident-any-numbering': ['locking-sequence', 'gold-confident'],
    },
    exercises: ['repair-the-opening-guess', 'repair-the-halting-test'],
  },
  {
    id: 'confidence',
    title: 'Confidence on functions',
    about:
      'Confident partial learning and behaviourally correct learning are incomparable, by a tree, by movable markers and by a trap of zeros.',
    assumes: 'the arithmetical hierarchy',
    tour: 'confidence',
    entries: {
      'confident-not-bc': ['non-union', 'gold-confident'],
      'bc-not-confident-tree': ['confident-not-bc', 'bc-not-ex'],
      'bc-not-confident-markers': ['bc-not-confident-tree'],
      'bc-and-confident-not-ex': ['anomaly-hierarchy', 'confident-not-bc'],
    },
    further: {
      'two-functions-beat-confident': ['bc-not-confident-tree'],
      'confident-one-one-numbering': ['friedberg-numbering', 'confident-not-bc'],
      'semantic-confidence-learns-rec': ['all-re-partial'],
      'double-limit-to-recurring-index': ['all-re-partial'],
      'confidence-needs-high2-oracle': ['bc-not-confident-markers'],
      'oracle-for-confident-rec': ['double-limit-to-recurring-index'],
      'high2-oracle-not-enough': ['confidence-needs-high2-oracle'],
    },
    exercises: [
      'repair-the-first-zero',
      'count-the-paths',
      'where-a-marker-rests',
      'a-marker-that-wakes-twice',
    ],
  },
  {
    id: 'consistency',
    title: 'Consistency and memory',
    about:
      'Partial learners whose guesses must fit the data: always, on the class, or almost always on the class. And learners that remember only their last guess.',
    assumes: 'oracles and the arithmetical hierarchy, for one proof',
    tour: 'confidence-and-consistency',
    entries: {
      'class-consistent-not-consistent': ['self-describing-not-enumerable', 'gold-confident'],
      'finite-support-from-incomplete-texts': ['class-consistent-not-consistent'],
      'consistent-to-iterative': ['class-consistent-not-consistent'],
      'binary-rec-not-essentially-consistent': ['class-consistent-not-consistent', 'all-re-partial'],
      'confident-ex-not-class-consistent': ['class-consistent-not-consistent'],
      'class-consistent-not-confident': ['bc-not-confident-markers', 'class-consistent-not-consistent'],
      'bc-to-essentially-consistent': ['bc-not-ex', 'all-re-partial'],
    },
    further: {
      'essentially-not-class-consistent': ['bc-to-essentially-consistent', 'anomaly-hierarchy'],
      'neither-consistent-nor-confident': ['essentially-not-class-consistent', 'bc-not-confident-markers'],
      'essentially-consistent-not-bc': ['bc-to-essentially-consistent', 'confident-not-bc'],
      'confident-not-essentially-consistent': ['binary-rec-not-essentially-consistent', 'confident-union'],
      'pa-oracle-essential-consistency': ['binary-rec-not-essentially-consistent'],
      'hyperimmune-weakly-pa-complete': ['pa-oracle-essential-consistency'],
      'consistent-one-one-numbering': ['confident-one-one-numbering'],
      'two-functions-beat-consistent': ['two-functions-beat-confident', 'class-consistent-not-consistent'],
      'no-total-uniform-diagonaliser': ['two-functions-beat-consistent'],
      'incomplete-texts-as-hard-as-rec': ['finite-support-from-incomplete-texts'],
      'iterative-not-bc': ['consistent-to-iterative'],
      'iterative-ex-not-class-consistent': ['consistent-to-iterative', 'confident-ex-not-class-consistent'],
      'ex-not-iterative': ['consistent-to-iterative'],
    },
    exercises: ['repair-the-exception', 'repair-the-padding'],
  },
  {
    id: 'approximation',
    title: 'Approximate learning',
    about: 'Guesses that are right on more and more of the target, and how large a part can be asked for.',
    tour: 'approximation',
    entries: {
      'cofinite-weak-approx-learner': ['gold-confident', 'harrington-bc-star'],
      'cofinite-not-approx': ['cofinite-weak-approx-learner'],
      'infinite-sets-weak-approx': ['cofinite-weak-approx-learner'],
      'initial-segments-not-weak-approx': ['infinite-sets-weak-approx', 'gold-not-bc'],
      'all-re-finapprox-part': ['all-re-partial'],
      'all-functions-approx-bcstar-part': ['all-re-finapprox-part', 'harrington-bc-star'],
    },
    further: {
      'cofinite-not-bounded-anomalies': ['cofinite-weak-approx-learner', 'anomaly-hierarchy'],
      'cofinite-no-countable-witness-family': ['cofinite-not-approx'],
      'bcstar-implies-weak-approx': ['infinite-sets-weak-approx', 'harrington-bc-star'],
    },
    exercises: ['right-on-cue', 'when-the-wait-ends', 'repair-the-holes'],
  },
  {
    id: 'measures',
    title: 'Learning measures',
    about:
      'The data are random, and the learner names the law that drew them. Where no sample fits two laws, this is the old problem in another form.',
    assumes: 'basic probability; Martin-Löf randomness helps',
    tour: 'learning-measures',
    entries: {
      'uniform-family-of-measures': ['identification-by-enumeration'],
      'decode-parameter-from-sample': ['uniform-family-of-measures'],
      'weighted-vote-with-hysteresis': ['decode-parameter-from-sample'],
      'majority-measure': ['weighted-vote-with-hysteresis', 'bc-not-ex'],
      'partial-learner-for-all-measures': ['uniform-family-of-measures', 'all-re-partial'],
    },
    further: {
      'not-closed-under-subsets': ['uniform-family-of-measures'],
      'interleaved-measure': ['weighted-vote-with-hysteresis'],
      'vote-with-elimination': ['weighted-vote-with-hysteresis'],
      'high-oracle-least-cost': ['uniform-family-of-measures', 'interleaved-measure'],
      'measure-corollaries': ['high-oracle-least-cost', 'non-union'],
    },
    exercises: ['when-the-incumbent-falls', 'repair-the-voter', 'three-wrongs-make-a-right'],
  },
  {
    id: 'queries',
    title: 'Learning by asking',
    about:
      'A learner that may put questions must stop, with the right answer. It learns Horn theories, and then theories whose rules have degrees of certainty.',
    assumes: 'propositional logic',
    tour: 'possibilistic-theories',
    entries: {
      'horn-from-entailment': ['informant-learns-more'],
      'cuts-decide-entailment': [],
      'find-valuation': ['cuts-decide-entailment'],
      'membership-alone-fails': ['find-valuation'],
      'one-learner-per-grid-level': ['horn-from-entailment', 'cuts-decide-entailment'],
      'climb-the-levels': ['one-learner-per-grid-level', 'find-valuation'],
      'precision-escalation': ['climb-the-levels'],
    },
    further: {
      'possibilistic-to-classical': ['cuts-decide-entailment', 'horn-from-entailment'],
      'unsafe-separation': ['possibilistic-to-classical', 'precision-escalation'],
      'horn-and-pac': ['precision-escalation'],
    },
    exercises: ['shrink-a-body-twice', 'where-bisection-ends', 'a-degree-from-nowhere', 'three-cuts-suffice'],
  },
];

const needsIn = ({ entries, further }: Lecture): Entries => ({ ...entries, ...further });

export const lectureOf = (entry: string): Lecture | undefined =>
  COURSE.find((lecture) => Object.hasOwn(needsIn(lecture), entry));

export const needsOf = (entry: string): string[] => {
  const lecture = lectureOf(entry);
  return lecture ? needsIn(lecture)[entry] : [];
};

/** The earlier lectures that its main entries build on, in order. */
export function prerequisitesOf(lecture: Lecture): Lecture[] {
  const used = new Set(Object.values(lecture.entries).flat().map(lectureOf));
  return COURSE.filter((other) => other !== lecture && used.has(other));
}

/** A main entry leads to the next main one. Further reading leads on through its lecture's, and then to the next lecture. */
export function nextAfter(entry: string): string | undefined {
  const lecture = lectureOf(entry);
  if (!lecture) return undefined;
  const own = Object.keys(Object.hasOwn(lecture.entries, entry) ? lecture.entries : lecture.further!);
  return own[own.indexOf(entry) + 1] ?? Object.keys(COURSE[COURSE.indexOf(lecture) + 1]?.entries ?? {})[0];
}
