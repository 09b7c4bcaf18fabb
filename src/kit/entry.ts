// An entry, its parameters, and the drivers that run its construction.
export { defineEntry } from '../core/run/entry';
export type { Entry, Note, Values } from '../core/run/entry';
export {
  asTarget,
  choice,
  count,
  learnerParameter,
  picked,
  program,
  shelf,
  target,
  text,
  unknownOption,
  writtenParameter,
} from '../core/run/parameters';
export type { Field, Option, Parameter } from '../core/run/parameters';
export { decidableTarget, deciding, informant, wordText } from './parameters/data';
export type { TextPlan } from '../core/texts/parse-text';
export { supplyOf, textSource } from '../core/texts/text';
export type { Supply } from '../core/texts/text';
export { follow } from './drivers/follow';
export { onText, openText, textFrom } from './drivers/text';
export { inDuel } from './drivers/duel';
export { inDialogue, waitForUser } from './drivers/dialogue';
export type { QueryWording, Teaching } from './drivers/dialogue';
export { forAdversary, forLearner, halfParameter, onlyWith } from './parameters/halves';
export { mergerParameter } from './parameters/merger';
export { stepsPerStage } from './parameters/steps';
