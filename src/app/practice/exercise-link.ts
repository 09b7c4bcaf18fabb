import type { Contents } from '../../charts/card';
import { fragmentOf } from '../../state/permalink';

/** Opens an exercise with the student's last attempt, if there is one. */
export const exerciseLink = (
  { id, start, key }: Pick<Contents['exercises'][0], 'id' | 'start' | 'key'>,
  attempts: Record<string, string>,
) =>
  fragmentOf({
    page: 'entry',
    place: {
      ...start,
      exercise: id,
      ask: key ? undefined : true,
      ...(key && id in attempts && { values: { ...start.values, [key]: attempts[id] } }),
    },
  });
