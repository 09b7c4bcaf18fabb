import { Variable, type FollowedOnText, type Look } from '../../../kit/charts';
import { OPPONENT, type FieldsOf } from '../../../kit/mathematics';
import { CONSISTENT, holds, monitor, PARTIAL, unlessStalled, type Result } from '../../../kit/verdicts';
import { hyp, tex } from '../../../kit/words';
import { heldUp } from '../lib/held-up';
import type { construction } from './construction';

const BECAUSE = '$M$ was inconsistent.';

/** Watches that M is consistent, and that N copies it and so learns the target. */
export function giveVerdicts(moves: FollowedOnText<typeof construction>): void {
  const { run, source } = moves;
  const theirs = moves.outputs(OPPONENT);
  const outputs = moves.outputs();
  const calls = moves.track({ call: (call) => call });
  /** The first datum after which the two learners differ. */
  const partings = new Variable<FieldsOf<typeof construction, 'ask'>>(run);
  moves.on({
    ask(guesses) {
      if (guesses.ours !== guesses.theirs && !partings.at()) partings.set(guesses);
    },
  });

  /** Set while N waits for a value that the judge does not see either. */
  function hang(look: Look): Result | undefined {
    const latest = calls.at(look.step);
    if (!latest?.stuck) return undefined;
    const { last, past } = latest;
    const call = tex`$\varphi_{${last}}(${past.length})$`;
    return heldUp(look, last, past.length, {
      silent: `${call} has not halted. If it never does, $N$ hangs.`,
      never: `${call} is undefined, so $N$ hangs.`,
      because: BECAUSE,
    });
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
