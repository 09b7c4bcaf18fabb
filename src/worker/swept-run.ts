import { loadEntry } from '../catalog';
import type { Trial } from '../core/sweep/grid';
import { outcomeOf } from '../core/sweep/outcome';

export const sweptRun = async (trial: Trial) => outcomeOf(await loadEntry(trial.entry), trial);
