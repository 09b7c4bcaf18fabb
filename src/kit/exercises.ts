// Exercises, and whatever else runs whole scenarios.
export { Deduction, spelled } from '../core/run/deduction';
export type { Fact } from '../core/run/deduction';
export type { Counterexample, Exercise } from '../core/run/exercise';
export { glossesOf, Refusal, resolve } from '../core/run/scenario';
export type { Problem } from '../core/run/scenario';
export type { Scenario, Spot } from '../core/run/spot';
export { Session } from '../core/run/session';
export type { Position } from '../core/trace/trace';
export {
  channelOf,
  FARTHEST_CONSTANT,
  learnerOf,
  onWorkbench,
  passesAll,
  predictsConjecture,
  predictsNumber,
  repairs,
  stagesPast,
  stepsOf,
  unless,
  varied,
  withNames,
} from './exercising/checks';
export type { TestCase, TestCases } from './exercising/checks';
