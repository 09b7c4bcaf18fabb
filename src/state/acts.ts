// The second cursor: where the reader is in the text of a proof.
import type { Sheet } from '../worker/protocol';
import type { Place } from './formats';

/** A passage by its id. `paragraph` counts those of a claim's reason from 1, and is 0 at the claim itself. */
export interface TextCursor {
  id: string;
  paragraph: number;
}

/** As links write it: "wrong-set", or "wrong-set.2". */
export const claimOf = ({ id, paragraph }: TextCursor): string => (paragraph > 0 ? `${id}.${paragraph}` : id);

/** The presses before the construction, and those after it. `untaken` are the lines that the run never comes to. */
export function pressesOf({ script }: Sheet, untaken: string[] = []): { before: string[]; after: string[] } {
  if (!script) return { before: [], after: [] };
  const claims = script.claims.flatMap(({ id, why }) => [
    id,
    ...why.map((_, i) => claimOf({ id, paragraph: i + 1 })),
  ]);
  return { before: script.setting.map(({ id }) => id), after: [...untaken, ...claims, script.conclusion.id] };
}

/** Undefined while the run itself is being stepped. A place without any cursor opens on the setting. */
export function textCursorOf(place: Place | undefined, sheet: Sheet | undefined): TextCursor | undefined {
  if (!place || !sheet?.script) return undefined;
  const { before, after } = pressesOf(
    sheet,
    sheet.proof.map(({ key }) => key),
  );
  const isBare = !place.at && !place.ask && !place.exercise && !place.versus;
  const wanted = place.claim ?? (isBare ? before[0] : undefined);
  // A reason may have been rewritten in fewer paragraphs since the link was made.
  const claim = [wanted, wanted?.split('.')[0]].find((each) => [...before, ...after].includes(each!));
  if (claim === undefined) return undefined;
  const [id, paragraph = 0] = claim.split('.');
  return { id, paragraph: Number(paragraph) };
}
