import { BY_HAND, IN_TURN } from '../learning/by-hand';
import type { Work } from '../machine/computation';
import type { Family, Term } from '../machine/term';
import type { Line } from '../trace/trace';
import type { Argument } from './argument';
import type { Parameter } from './parameters';
import type { Relation } from './relations';
import type { Run } from './run';

export type Kind = 'learner' | 'transformation' | 'duel' | 'construction' | 'argument';

/** Where an entry departs from its paper, or rests on less than the paper's word. */
export interface Note {
  kind: 'repaired' | 'rebuilt' | 'ours' | 'doubt' | 'not repaired' | 'not run' | 'misprint';
  text: string;
}

export interface Preset<Key extends string = string> {
  /** Permanent, since links hold it. A few plain words. */
  name: string;
  /** Rich text: what to watch for. */
  about: string;
  /** As typed. What is left out is taken from the first preset, which gives them all. */
  values: Partial<Record<Key, string>>;
  /** How far it runs unasked. */
  stages: number;
  /** The stage at which its point is plain to see. */
  pointAt: number;
}

export type Parameters = Record<string, Parameter>;

export type Values<P extends Parameters> = { [Key in keyof P]: ReturnType<P[Key]['parse']> };

/** One result of a paper. Its id is the name of its folder. Prose is rich text unless it says otherwise. */
export interface Entry<P extends Parameters = Parameters> {
  /** Plain text. */
  title: string;
  kind: Kind;
  /** Paper and result, in plain text: "Gao 2012, Example 15". */
  sources: string[];
  /** Its place within the topic; usually the result's number. */
  order: number;
  /** One plain sentence for the gallery. */
  blurb: string;
  statement: string;
  /** Three sentences. */
  idea: string;
  /** The lines of its construction, in order. */
  proof: Record<string, Line>;
  /** The rest of its proof. Only a tool has none. */
  argument?: Argument<never>;
  notes?: Note[];
  /** Plain text that completes "Next event: …". */
  notable: string;
  /** Plain text: how time grows with the number of stages, and any cap. */
  cost: string;
  relations?: Relation[];
  /** What its hypotheses are meant as, until it reads a text. By default, what is usual in its topic. */
  reading?: 'set' | 'function';
  /** A duel whose adversary only reads what its first learner outputs, so that a person can be that learner. With `numbers`, answers are places in a numbering of the duel's own. With `strings`, it asks about several strings, and not one growing text. */
  playable?: boolean | 'numbers' | 'strings';
  /** What else a game by hand must set, for the adversary to take part. */
  playedWith?: Record<string, string>;
  /** Buttons that open another entry at that stage, with these parameters as they are here. The first stands out. */
  sequels?: { label: string; entry: string; keys: string[]; stage: number }[];
  /** The parameters that are edited beside the results, in the place of the proof. The first has the large editor. */
  bench?: string[];
  parameters: P;
  /** The first is the default. */
  presets: Preset<keyof P & string>[];
  /** Why values that can each be read do not go together, and which one to change. */
  clash?(values: Values<P>): { key: keyof P & string; message: string } | undefined;
  /** The programs with indices 0, 1, 2, …. */
  shelf?(values: Values<P>): Term[];
  /** What `member(i)` names in a user's program. */
  family?(values: Values<P>): Family | undefined;
  /** What the theorem says of this scenario, with the reason and the scope. */
  predict(values: Values<P>): string;
  /** Runs for ever, or returns a sentence on why it has ended. */
  construct(run: Run, values: Values<P>): { [Symbol.iterator](): Work<string | void> };
}

export const defineEntry = <P extends Parameters>(entry: Entry<P>): Entry<P> => entry;

/** The key of its first parameter in that role. */
export const keyOf = ({ parameters }: Entry, role: Parameter['role']): string | undefined =>
  Object.keys(parameters).find((key) => parameters[key].role === role);

/** The values that start a game by hand, if it can be played. */
export function gameOf(entry: Entry): Record<string, string> | undefined {
  if (!entry.playable) return undefined;
  const key = keyOf(entry, 'learner')!;
  // The learner may take part only under one choice, such as the adversary's half of a proof.
  const { when } = entry.parameters[key];
  const start = entry.playable === 'strings' ? `${BY_HAND}\n${IN_TURN}` : BY_HAND;
  return { [key]: start, ...(when && { [when.key]: when.is[0] }), ...entry.playedWith };
}
