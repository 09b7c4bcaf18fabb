import { allExercises, loadExercise, markAnswer } from '../catalog/exercises';
import { asPlainText } from '../core/trace/rich-text';
import { fragmentOf } from '../state/permalink';
import { accepted, TypedSchema, words } from './options';
import type { Grade, Typed } from './types';

/** All of them, or the one with that id, which may have a seed as in `after-a-pause/7`. */
export async function exercises(only?: string): Promise<{ id: string; title: string; task: string }[]> {
  const found =
    only === undefined ? await allExercises() : [await loadExercise(accepted(words, only, 'The exercise'))];
  return found.map(({ id, title, task }) => ({ id: only ?? id, title, task: asPlainText(task, String) }));
}

/** Marks an answer to an exercise. `formula` rewrites the TeX in the message. */
export async function check(id: string, answer: Typed, formula?: (tex: string) => string): Promise<Grade> {
  const { passed, text, spot } = await markAnswer(
    accepted(words, id, 'The exercise'),
    accepted(TypedSchema, answer, 'The answer'),
  );
  return {
    passed,
    message: asPlainText(text, String, formula),
    ...(spot && { permalink: fragmentOf({ page: 'entry', place: spot }) }),
  };
}
