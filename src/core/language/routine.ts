/** A compiled function. */
export interface Routine {
  name: string;
  /** Where it is defined in the source. */
  from: number;
  entry: number;
  parameters: number;
  defaults: number;
  cells: number;
  registers: number;
}
