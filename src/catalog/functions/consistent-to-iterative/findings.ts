import type { Conjectures, History, Look, Run, Variable } from '../../../kit/charts';
import {
  cannotTell,
  CONSISTENT,
  foreseen,
  holds,
  monitor,
  PARTIAL,
  unlessStalled,
} from '../../../kit/verdicts';
import type { Result, Standard } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import type { Round } from './picture';

/** The first datum after which the two learners differ. */
export interface Parting {
  n: number;
  theirs: number;
  ours: number;
}

export interface Channels {
  theirs: Conjectures;
  outputs: Conjectures;
  rounds: History<number, Round>;
  partings: Variable<Parting>;
}

const BECAUSE = '$M$ was inconsistent.';

/** Watches that M is consistent, and that N copies it and so learns the target. */
export function watchBoth(run: Run, source: Standard, { theirs, outputs, rounds, partings }: Channels): void {
  /** Set while N waits for a value that the judge does not see either. */
  function hang(look: Look): Result | undefined {
    const { last, past, stuck } = rounds.recent(look.step, 1)[0]?.value ?? {};
    if (!stuck) return undefined;
    const call = tex`$\varphi_{${last}}(${past.length})$`;
    const answer = foreseen(look, last!, past.length);
    if (answer === undefined)
      return cannotTell(`${call} has not halted. If it never does, $N$ hangs.`, { harder: true });
    if (answer !== null) return undefined;
    return { status: 'unsettled', because: BECAUSE, text: `${call} is undefined, so $N$ hangs. ${BECAUSE}` };
  }

  function sameness(look: Look): Result | undefined {
    const parting = partings.at(look.step);
    if (parting)
      return {
        status: 'refuted',
        because: BECAUSE,
        text: `After $f(${parting.n})$, $M$ says ${hyp(parting.theirs)} and $N$ says ${hyp(parting.ours)}. ${BECAUSE}`,
        witness: partings.changedAt(look.step),
      };
    const stalled = hang(look);
    if (stalled?.status === 'unsettled')
      return { ...stalled, status: 'refuted', witness: outputs.outputs.steps.at(outputs.outputs.length - 1) };
    if (outputs.outputs.lengthAt(look.step) === 0) return undefined;
    return stalled ?? holds('Every output of $N$ has been that of $M$.');
  }

  run.watch((look) => {
    const result = sameness(look);
    return result && { title: 'N = M', ...result };
  });
  const [consistent] = run.check(theirs, source, [CONSISTENT], { of: 'M' });
  const learns = monitor(PARTIAL, theirs, source, { of: 'M' });
  // Up to M's first slip N has made the same guesses, so it has made that slip too.
  const ours = monitor(CONSISTENT, outputs, source, { of: 'N', assumes: [consistent] });
  run.watch((look) => (consistent(look)?.status === 'refuted' ? undefined : ours(look)));
  run.watch(
    unlessStalled(monitor(PARTIAL, outputs, source, { of: 'N', assumes: [consistent, learns] }), (look) => {
      const stalled = hang(look);
      if (!stalled?.because) return stalled && { ...stalled, text: '$N$ is still waiting.' };
      return { ...stalled, text: `$N$ makes no more outputs. ${BECAUSE}` };
    }),
  );
}
