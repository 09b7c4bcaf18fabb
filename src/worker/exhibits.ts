// Frames that show the passages of a proof.
import { passagesOf } from '../core/run/argument';
import { exhibitOf, observe, presetShowing } from '../core/run/exhibit';
import { frameOf } from '../core/run/frame';
import type { Frame } from '../core/run/frame';
import { Session } from '../core/run/session';
import { pointedAtIn } from '../core/trace/rich-text';

/** `frameAt` draws a step of this session. */
export function exhibitFrame(
  session: Session,
  id: string,
  frameAt = (step: number) => frameOf(session, step),
): Frame {
  const last = session.run.length - 1;
  if (session.state === 'running') return { ...frameAt(last), exhibit: { id, state: 'running' } };
  try {
    const found = exhibitOf(session, id);
    if (!found) {
      const preset = presetShowing(session.entry, id);
      return { ...frameAt(observe(session).point.step), exhibit: { id, state: 'absent', preset } };
    }
    const { step, text, lights } = found;
    const frame = frameAt(step);
    const look = session.look(step);
    const exhibit = { id, state: 'shown', text: text && look.rich(text), lights } as const;
    return { ...frame, exhibit, mentions: { ...look.mentions, ...frame.mentions } };
  } catch (error) {
    // The run and the text of the proof are still good.
    console.error(error);
    return { ...frameAt(last), exhibit: { id, state: 'failed' } };
  }
}

/** A figure for a page: of this run if it shows the passage, and otherwise of the preset that `exhibit` then names. */
export function figureFrame(session: Session, id: string): Frame | undefined {
  const { entry } = session;
  const { text, evidence } = passagesOf(entry.argument!)[id];
  if (!evidence && pointedAtIn(text).length === 0) return undefined;
  const own = exhibitFrame(session, id);
  const { state, preset } = own.exhibit!;
  if (state === 'shown') return own;
  if (preset === undefined) return undefined;
  const other = exhibitFrame(new Session(entry, { preset }).finish(), id);
  return { ...other, exhibit: { ...other.exhibit!, preset } };
}
