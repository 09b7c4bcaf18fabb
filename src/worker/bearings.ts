import { loadEntry } from '../catalog';
import { COURSE, lectureOf, needsOf, nextAfter } from '../catalog/course';
import type { Bearings } from './protocol';

const titled = async (id: string) => ({ id, title: (await loadEntry(id)).title });

/** Where an entry stands in the course. A tool stands nowhere. */
export async function bearingsOf(entry: string): Promise<Bearings | undefined> {
  const lecture = lectureOf(entry);
  if (!lecture) return undefined;
  const after = nextAfter(entry);
  const [needs, next] = await Promise.all([Promise.all(needsOf(entry).map(titled)), after && titled(after)]);
  return { lecture: { id: lecture.id, number: COURSE.indexOf(lecture) + 1 }, needs, next: next || undefined };
}
