// How marks get their ids: from what they stand for, and never from where they are drawn.
import { thing } from '../core/trace/things';
import type { Thing } from '../core/trace/things';
import type { Id, Paint } from '../core/trace/views';
import type { Figure, Form, Mark } from './marks';

/**
 * What the bars, curves, lanes, rows or columns of a view go by: the first of id, hypothesis, label and place
 * that no earlier one has taken. Two rows about one hypothesis must not share their cells' names.
 */
export function idsOf(items: { id?: Id; index?: number; paint?: Paint; label: string }[]): string[] {
  const taken = new Set<string>();
  return items.map(({ id, index, paint, label }, i) => {
    const names = [id, index ?? paint?.index, label].map((name) => String(name ?? ''));
    const free = names.find((name) => name && !taken.has(name)) ?? `#${i}`;
    taken.add(free);
    return free;
  });
}

/** Names the form itself, which must be fresh: a copy of every mark would show in the cost of a frame. */
export function markOf(of: Thing, part: string, form: Form): Mark {
  const mark = form as Mark;
  mark.of = of;
  mark.id = `${of} ${part}`;
  return mark;
}

/** A thing's marks, in the order of its parts. A part may be absent, or be the lines of a label. */
export function marksOf(of: Thing, parts: Record<string, Form | Form[] | false | undefined>): Mark[] {
  const marks: Mark[] = [];
  for (const part in parts) {
    const forms = parts[part];
    if (Array.isArray(forms))
      forms.forEach((form, i) => marks.push(markOf(of, i > 0 ? `${part}.${i}` : part, form)));
    else if (forms) marks.push(markOf(of, part, forms));
  }
  return marks;
}

/** Renames the marks of a stack's part, in place. */
export function moveIntoPart(marks: Mark[], id: Id): void {
  let [inner, outer]: (Thing | undefined)[] = [];
  for (const mark of marks) {
    // A thing's marks mostly follow each other.
    if (mark.of !== inner) [inner, outer] = [mark.of, thing.part(id, mark.of)];
    mark.id = outer + mark.id.slice(mark.of.length);
    mark.of = outer!;
  }
}

/** Things may share a name, as two shapes with one label do. Later marks are then numbered, in place. */
export function numberRepeats(marks: Mark[]): void {
  const counts = new Map<string, number>();
  for (const mark of marks) {
    const count = counts.get(mark.id) ?? 0;
    counts.set(mark.id, count + 1);
    if (count > 0) mark.id += `~${count}`;
  }
}

/** For a file, in which nothing moves or is pointed at. */
export const anonymous = ({ width, height, marks }: Figure): Figure => ({
  width,
  height,
  marks: marks.map(({ id: _id, of: _of, ...form }) => form),
});
