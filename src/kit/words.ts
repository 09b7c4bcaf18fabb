// Names, numerals, rich text and the lines of a proof.
export {
  grouped,
  indexName,
  listed,
  numeral,
  plural,
  setName,
  shortened,
  slug,
  subscript,
  superscript,
  tupleName,
} from '../core/notation';
export { datumName } from '../core/machine/sequence';
export { asPlainText, hyp, plain, pointer, tex } from '../core/trace/rich-text';
export type { Line } from '../core/trace/trace';
export { line } from './moves/proof';
export type { Proof } from './moves/proof';
export { forkLines } from './searches/fork-lines';
export { teacherLine } from './drivers/dialogue';
export { waitingLine } from './drivers/duel';
export { thing } from '../core/trace/things';
export type { Thing } from '../core/trace/things';
export type { Exhibit, Lemma, Moment } from '../core/run/argument';
export type { Argument, ClaimOn, PassageOn, RunOf } from './moves/argument';
