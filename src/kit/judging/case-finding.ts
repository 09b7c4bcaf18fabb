import { tooEarly } from '../../core/judge/progress';
import type { Standing } from '../../core/judge/progress';
import type { Finding } from '../../core/run/findings';
import type { Look } from '../../core/trace/look';

/** Rich text for a case. */
export interface CaseWording {
  text: string;
  /** What to say while it is too early. */
  soFar: string;
  /** What the run knows against the case. */
  doubt?: string;
}

/** The case of a duel whose progress is no count of the adversary's moves. */
export function caseFinding({ course }: Standing, look: Look, { text, soFar, doubt }: CaseWording): Finding {
  if (course !== 'early' && doubt === undefined)
    return { title: 'case', status: 'provisional', course, text };
  return { title: 'case', ...tooEarly(doubt ?? soFar, look) };
}
