import type { Place } from '../../state/formats';
import type { SweepSetup } from '../../state/sweep-format';
import type { Sheet } from '../../worker/protocol';

export const variedFields = ({ fields }: Sheet) =>
  (['target', 'learner'] as const).flatMap((role) => fields.find((field) => field.role === role) ?? []);

/** A sweep that starts from what is on screen. */
export function sweepFrom(
  sheet: Sheet,
  { entry, preset, values, stages, budget, scrutiny }: Place,
): SweepSetup {
  const vary = variedFields(sheet).map(({ key, initial }): [string, string[]] => [
    key,
    [values?.[key] ?? initial],
  ]);
  const fixed = Object.entries(values ?? {}).filter(([key]) => vary.every(([varied]) => varied !== key));
  return {
    entry,
    preset,
    values: Object.fromEntries(fixed),
    budget,
    scrutiny,
    seeds: '1..100',
    stages: stages?.toString(),
    vary: Object.fromEntries(vary),
  };
}
