import type { Run } from '../../core/run/run';
import type { Supply, TextSource } from '../../core/texts/text';
import { END_OF_STAGE, END_OF_TEXT } from '../moves/move';
import type { Construction, Move, MovesOf } from '../moves/move';
import type { NextDatum, OnText, Text, Workspace } from '../moves/workspace';
import { Following, workspaceOf } from './follow';

/** A construction being run on a text. */
export class FollowingText<Moves extends Move = never> extends Following<Moves, string | void> {
  constructor(
    run: Run,
    construction: Construction<string | void>,
    /** The text and its target, which the construction cannot see. */
    readonly source: TextSource,
  ) {
    super(run, construction);
  }
}

/** The type of what `onText` gives for a construction, as in `FollowedOnText<typeof learner>`. */
export type FollowedOnText<Source> = FollowingText<MovesOf<Source>>;

/** The text that a supply gives. Each datum drawn goes on the tape. */
export function textFrom(run: Run, supply: Supply): Text {
  function* read(inNewStage: boolean): NextDatum {
    if (inNewStage && run.length > run.firstStep(run.stage)) yield END_OF_STAGE;
    const datum = yield* supply();
    if (datum === undefined) yield END_OF_TEXT;
    run.tape.push(datum!);
    return datum!;
  }
  return { next: () => read(true), more: () => read(false) };
}

export const openText = (run: Run, source: TextSource): Text => textFrom(run, run.openText(source));

/** The driver of a construction that reads a text. It owns the stages, the tape and the end of the text. */
export const onText = <Args extends unknown[], Made extends Construction<string | void>>(
  run: Run,
  source: TextSource,
  construction: (given: OnText & Workspace, ...args: Args) => Made,
  ...args: Args
) =>
  new FollowingText<MovesOf<Made>>(
    run,
    construction({ ...workspaceOf(run), text: openText(run, source) }, ...args),
    source,
  );
