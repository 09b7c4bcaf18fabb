// The parts of a proof that stand around its construction. All prose is rich text.
import type { Conjectures } from '../channels/conjectures';
import type { TextSource } from '../texts/text';
import type { Look } from '../trace/look';
import type { Thing } from '../trace/things';
import type { Finding } from './findings';
import type { Run } from './run';
import type { Spot } from './spot';

/** When a step was taken. */
export interface Moment {
  step: number;
  stage: number;
}

/** A run as far as it has gone, for evidence to be drawn from. `Steps` gives the fields of each line's steps. */
export interface Observed<Steps = Record<string, object>, Values = Record<string, unknown>> {
  run: Run;
  values: Values;
  /** The text and its target, if the run reads one. */
  source: TextSource | undefined;
  /** The last step that counts. */
  end: Moment;
  /** Where the run's point is plain to see. */
  point: Moment;
  /** The steps of one line of the proof, in order. */
  steps<Name extends keyof Steps>(this: void, name: Name): readonly (Steps[Name] & Moment)[];
  /** A learner's outputs, by default the run's own. */
  outputs(this: void, by?: string): Conjectures | undefined;
  /** By default at the end. */
  look(this: void, step?: number): Look;
  finding(this: void, title: string, step?: number): Finding | undefined;
}

/** What a run shows of a passage. */
export interface Exhibit {
  /** One or two sentences, with the run's numbers. */
  text?: string;
  /** Where the cursor goes. By default, to the run's point. */
  step?: number;
  /** The marks that stay lit while the rest dims. By default, those that the passage points at. */
  lights?: Thing[];
}

/** One press of the key: a paragraph that fits a slide. */
export interface Passage<Seen = Observed> {
  text: string;
  /** Undefined if this run does not show it. The page then offers a preset that does. It illustrates, and proves nothing. */
  evidence?(seen: Seen): Exhibit | undefined;
  /** Another run to look at, such as one in which the obvious attempt fails. The label is plain text. */
  see?: Spot & { label: string };
}

/** A statement with its reason. */
export interface Reasoned {
  text: string;
  /** A complete reason, a paragraph to a press. For what is only cited: what the source shows, and how it applies. */
  why: string[];
  /** The ids of earlier claims and of lemmas. */
  uses?: string[];
  /** Plain text: where it is proved, if it is not proved here. */
  cited?: string;
}

export interface Claim<Seen = Observed> extends Passage<Seen>, Reasoned {
  /** Its finite part, which the tests hold seeded runs to. Undefined if this run has no instance of it. */
  holds?(seen: Seen): boolean | undefined;
}

/** What several proofs use. The title is plain text. */
export interface Lemma extends Reasoned {
  title: string;
}

/** The ids are permanent, since links hold them, and differ from each other and from the keys of the proof's lines. */
export interface Argument<Seen = Observed> {
  setting: Record<string, Passage<Seen>>;
  claims: Record<string, Claim<Seen>>;
  /** Its id is "conclusion". Without evidence, the cursor goes to the run's end. */
  conclusion: Passage<Seen>;
}

export const CONCLUSION = 'conclusion';

export const passagesOf = <Seen>({
  setting,
  claims,
  conclusion,
}: Argument<Seen>): Record<string, Passage<Seen>> => ({
  ...setting,
  ...claims,
  [CONCLUSION]: conclusion,
});
