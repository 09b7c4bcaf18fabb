import { count } from '../../core/run/parameters';

export const stepsPerStage = count(
  'Steps per stage',
  'What each enumerator is given. Sets written as programs need a few hundred.',
  1,
  5000,
);
