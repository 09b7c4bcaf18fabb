import type { FollowedOnText, Look } from '../../../kit/charts';
import { among, Column, PeriodicSet, recurs } from '../../../kit/mathematics';
import { cannotTell, exactTarget, holds, targetAt, unsettled } from '../../../kit/verdicts';
import type { Monitor, Result, TextSource } from '../../../kit/verdicts';
import { grouped } from '../../../kit/words';
import type { generator, Rule } from './construction';
import type { Output, Outputs } from './outputs';

const TITLE = 'generation';
const FEWEST_OUTPUTS = 6;
const LISTED = 12;

/** Whether an output is an unseen member of the target. Undefined if the target has not said. */
export function isGood(look: Look, source: TextSource, { output, isSeen }: Output, steps?: number) {
  if (isSeen) return false;
  const answer = targetAt(look, source, output, steps);
  return answer === undefined ? undefined : answer !== null;
}

export function isFiniteTarget(source: TextSource): boolean {
  const set = exactTarget(source);
  return set instanceof PeriodicSet && set.isFinite;
}

/** Almost all outputs are unseen members, so far, if those of the second half are and no mistake is due to return. */
function generation(outputs: Outputs, source: TextSource, rule: Rule): Monitor {
  // Each output is judged once. Those on which the target is slow are tried again, with the judge's budget.
  const [mistakes, doubts] = [new Column(), new Column()];
  let judged = 0;
  const excuse = isFiniteTarget(source)
    ? 'The target is finite, so nothing is promised.'
    : rule === 'first kept'
      ? 'Nothing is promised of the first kept set.'
      : 'Mistakes may come until the target is kept and the earlier sets that lack a member of it are dropped, or for ever if it is not in the family.';
  const failing = (text: string): Result => ({ ...unsettled(`${text} ${excuse}`), because: excuse });

  function mistake(row: number): Result {
    const { output, isSeen } = outputs.rows[row];
    const fault = isSeen ? 'had been seen' : 'is not in the target';
    return failing(`At stage ${grouped(row)}, the output $${output}$ ${fault}.`);
  }

  function verdict(look: Look, length: number): Result {
    if (!source.target)
      return cannotTell('The target is unknown. Generate the text from a target to fix one.');
    if (length < FEWEST_OUTPUTS) return cannotTell('Too few outputs to tell.');
    for (; judged < length; judged++) {
      const good = isGood(look, source, outputs.rows[judged]);
      if (!good) (good === false ? mistakes : doubts).push(judged);
    }
    const [late, count] = [length >> 1, mistakes.countUpTo(length - 1)];
    const last = count > 0 ? mistakes.at(count - 1) : -1;
    if (last >= late) return mistake(last);
    const { steps } = look.judge.budget(look).place;
    for (let k = doubts.countUpTo(length - 1) - 1; k >= 0 && doubts.at(k) >= late; k--) {
      const row = outputs.rows[doubts.at(k)];
      const good = isGood(look, source, row, steps);
      if (good === false) return mistake(doubts.at(k));
      if (!good)
        return cannotTell(
          `The target has not accepted the output $${row.output}$ in ${grouped(steps)} steps.`,
          { harder: true },
        );
    }
    if (recurs(length, among(mistakes)))
      return failing(`Mistakes keep returning at growing gaps, last at stage ${grouped(last)}.`);
    if (isFiniteTarget(source)) return failing('The target’s unseen members will run out.');
    const doubted = doubts.countUpTo(late - 1);
    const since = Math.max(last, doubted > 0 ? doubts.at(doubted - 1) : -1) + 1;
    return holds(`Every output from stage ${grouped(since)} on has been an unseen member of the target.`);
  }

  return (look) => {
    const length = outputs.lengthAt(look.step);
    return length === 0 ? undefined : { title: TITLE, ...verdict(look, length) };
  };
}

export function giveVerdicts(moves: FollowedOnText<typeof generator>, outputs: Outputs, rule: Rule): void {
  const { run, source } = moves;
  run.watch(generation(outputs, source, rule));
  // The page has a chart for this, but the command has none.
  run.watch((look) => {
    const length = outputs.lengthAt(look.step);
    if (length === 0) return undefined;
    const from = Math.max(0, length - LISTED);
    const numbers = outputs.rows.slice(from, length).map(({ output }) => output);
    return {
      title: 'outputs',
      status: 'exact',
      charted: true,
      text: `From stage ${grouped(from)}: ${numbers.join(', ')}.`,
    };
  });
  moves.on({
    starve: ({ i }) =>
      run.find(
        TITLE,
        'unknown',
        `This stage has no output. The theorem assumes that $L_{${i}}$ is infinite, and the run cannot tell whether it is.`,
      ),
  });
}
