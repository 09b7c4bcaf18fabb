// What a construction is written with: the numbering, learners, searches, codings and moves.
export { Exhausted, Fault } from '../core/errors';
export {
  bitLength,
  countWhile,
  gcd,
  MOST_BITS,
  narrow,
  pair,
  pairNat,
  successor,
  unpair,
  unpairNat,
  upTo,
} from '../core/numbers';
export type { Nat } from '../core/numbers';
export { Computation, Halting, outcomeOf } from '../core/machine/computation';
export type { Work } from '../core/machine/computation';
export { attempt, Driver, runFor } from '../core/machine/driver';
export { finite, FiniteTerm, GrowingSet } from '../core/machine/growing-set';
export { Enumerated, Ledger } from '../core/machine/ledger';
export { machineWithShelf } from '../core/machine/machine';
export type { Family, Machine } from '../core/machine/term';
export { PAUSE, Sequence } from '../core/machine/sequence';
export {
  cofinite,
  fixedPoint,
  naturals,
  NO_GUESS,
  pad,
  patch,
  periodicFunction,
  periodicSet,
  smn,
  splice,
  table,
} from '../core/machine/templates';
export { LONGEST_EXACT, template } from '../core/machine/term';
export type { Behaviour, Exact, NameOf, Opening, Term } from '../core/machine/term';
export { PeriodicSequence } from '../core/texts/periodic-sequence';
export { PeriodicSet } from '../core/texts/periodic-set';
export { Seeded } from '../core/texts/random';
export { Column } from '../core/trace/column';
export { Agreement } from '../core/learning/agreement';
export { DistinctList } from '../core/distinct-list';
export { Examiner } from '../core/learning/learner';
export type { Learner, LearnerState } from '../core/learning/learner';
export type { Adversary } from '../core/learning/written-adversary';
export { PadFilter, padFiltered, RankCounter } from '../core/learning/pad-filter';
export { Scheduler } from '../core/learning/scheduler';
export type { Served } from '../core/learning/scheduler';
export { DoublingDovetail, Dovetail, Task } from '../core/learning/search';
export { KeyLog } from '../core/judge/returns';
export { among, midway, outlasting, recurs, tickOf, tickStart } from '../core/judge/recurrence';
export {
  labelled,
  LONGEST_WORD,
  numberOfBits,
  unlabelled,
  wordNumbered,
  WORDS,
} from '../core/texts/spelling';
export { bitsNumbered, listNumbered } from './codings/strings';
export { fork, pauses, stemOf } from './searches/fork';
export type { Branch, Continuation, Stem } from './searches/fork';
export { advanced, alphabetOf, missing, Probes, stringOver } from './searches/extensions';
export type { Alphabet } from './searches/extensions';
export { Listing, SetComparison, STEPS } from './searches/listing';
export { firstLock, Lock } from './searches/lock';
export type { Probe } from './searches/lock';
export { Match, Matches } from './searches/match';
export { RecurringIndex } from './searches/recurring-index';
export {
  aside,
  conjecture,
  END_OF_STAGE,
  END_OF_TEXT,
  Move,
  offer,
  OPPONENT,
  OWN,
  present,
  quietly,
  reach,
  step,
} from './moves/move';
export type { Construction, FieldsOf, MovesOf } from './moves/move';
export { asLearner, readAlong } from './moves/learners';
export type { DatumRead, Team } from './moves/learners';
export { Opponent, PATIENCE, patiently } from './moves/opponent';
export type { InDuel, Silence } from './moves/opponent';
export type { InDialogue, OnText, OwnIndex, QueryCounts, Text, Workspace } from './moves/workspace';
