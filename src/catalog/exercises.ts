import { shortened } from '../core/notation';
import { mark } from '../core/run/exercise';
import type { Exercise, Marking } from '../core/run/exercise';
import { refusal } from '../core/run/scenario';
import { Session } from '../core/run/session';
import { Seeded } from '../core/texts/random';
import { loadEntry } from './index';
import { rankOf } from './topics';

const files = import.meta.glob<Exercise[]>('./*/*exercises.ts', { import: 'default' });

/** Any file in a topic whose name ends in `exercises.ts` adds its exercises. */
export async function allExercises(): Promise<(Exercise & { topic: string })[]> {
  const lists = await Promise.all(
    Object.entries(files).map(async ([path, load]) =>
      (await load()).map((exercise) => ({ ...exercise, topic: path.split('/')[1] })),
    ),
  );
  return lists.flat().sort((a, b) => rankOf(a.topic) - rankOf(b.topic));
}

/** An id such as `after-a-pause/7` names that exercise's instance with the seed 7. */
export async function loadExercise(id: string): Promise<Exercise> {
  const [, name = id, seed] = /^(.*)\/(\d{1,9})$/.exec(id) ?? [];
  const found = (await allExercises()).find((exercise) => exercise.id === name);
  if (!found)
    throw refusal(
      `There is no exercise “${shortened(id, 60)}”. If this came from a link, it may be cut off.`,
    );
  if (seed === undefined) return found;
  if (!found.fresh) throw refusal(`The exercise “${name}” is no prediction, and has only one instance.`);
  return { ...found, ...found.fresh(new Seeded(Number(seed))) };
}

export async function markAnswer(id: string, answer: string): Promise<Marking> {
  return mark(await loadExercise(id), answer, async (spot, stages) =>
    new Session(await loadEntry(spot.entry), spot).finish(stages),
  );
}
