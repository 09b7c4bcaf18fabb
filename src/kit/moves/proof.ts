import type { Line } from '../../core/trace/trace';
import type { Move, MovesOf } from './move';

/** A line of a proof. With `say`, which tells one step of it from that step's fields, the construction can take it. */
export const line = <Fields = never>(text: string, say?: (fields: Fields) => string): Line<Fields> => ({
  text,
  say,
});

type Steps<Source> = Extract<MovesOf<Source>, Move<string, object, true>>;

/** A line for each step that the construction can take, under its name. The other lines carry the argument. */
export type Proof<Source> = {
  [Step in Steps<Source> as Step['name']]: Line<Step['fields']>;
} & Record<string, Line>;
