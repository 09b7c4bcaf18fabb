import type { GridView, Lanes, LanesView, Look, Variable, Viewer } from '../../../kit/charts';
import { countWhile, upTo } from '../../../kit/mathematics';
import type { Witness } from '../../../kit/verdicts';
import { subscript } from '../../../kit/words';
import type { Decision } from './learner';

/** The one lane of all programs that are not on the shelf. */
export const OTHERS = 'others';
const LANES = 7;
const TEETH = 16;
const SETS = 4;
/** The schedule is read up to so many times the stage. */
const FARTHEST = 8;

/** The progress lanes, with the step that the learner has looked ahead to, and the part of the data that it copies. */
export function progressLanes(lanes: Lanes, decisions: Variable<Decision>, shelfSize: number): Viewer {
  return (look) => {
    const decision = decisions.at(look.step);
    const chosen = decision && decision.first.e < shelfSize ? decision.first.e : OTHERS;
    const ids = [...new Set([...upTo(Math.min(shelfSize, LANES - 2)), chosen, OTHERS])];
    const view = lanes.view({ axis: 'step', only: () => ids })(look) as LanesView;
    const [now, ahead] = [look.stage + 1, decision?.first.step ?? 0];
    const data: LanesView['lanes'][number] = {
      label: 'data: σ, then τ',
      paint: { tone: 'ink' },
      ticks: [
        { x: 0, until: now, paint: { tone: 'grey' }, glyph: 'tick', pale: true },
        { x: 0, until: decision?.sigma.length ?? 0, paint: { tone: 'grey' }, glyph: 'tick' },
        { x: now, paint: { tone: 'ink' }, glyph: 'diamond' },
      ],
    };
    if (decision)
      view.lanes[ids.indexOf(chosen)]?.ticks.push({ x: ahead, paint: { tone: 'ink' }, glyph: 'ring' });
    return {
      ...view,
      x: { ...view.x, to: Math.max(10, now, ahead) },
      lanes: [...view.lanes, data],
      key: [
        { label: 'progress', tone: 'grey', glyph: 'tick' },
        { label: 'contradicts the data', tone: 'bad', glyph: 'cross' },
        { label: '|τ|', tone: 'ink', glyph: 'diamond' },
        { label: 'first progress from there', tone: 'ink', glyph: 'ring' },
      ],
    };
  };
}

/** The steps t_k, up to at least `until`, of the least program on the shelf that is seen to compute the target. */
export type TargetSteps = (look: Look, until: number) => readonly number[];

export const progressWitness = (targetSteps: TargetSteps): Witness => ({
  name: 'the target’s steps tₖ',
  has(x, look) {
    const steps = targetSteps(look, Math.min(x, FARTHEST * (look.stage + 1) + TEETH ** 2));
    return steps[countWhile(steps.length, (k) => steps[k] < x)] === x;
  },
});

/** Proposition 5: of the witnesses that are still left out, each next set takes every other one. Shown around the data. */
export function comb(targetSteps: TargetSteps): Viewer {
  return (look) => {
    const steps = targetSteps(look, look.stage + 2 * TEETH ** 2);
    const latest = countWhile(steps.length, (k) => steps[k] <= look.stage + 1) - 1;
    const first = Math.max(0, latest - (latest % TEETH));
    const teeth = steps.slice(first, first + TEETH);
    const cellAt = (row: number, column: number): GridView['cells'] => {
      const isLeft = (sets: number) => (column + 1) % 2 ** sets === 0;
      const style = isLeft(row) ? 'solid' : 'tint';
      return isLeft(row + 1) ? [] : [{ row, column, text: '', style, paint: { tone: 'accent' } }];
    };
    return {
      kind: 'grid',
      rowAxis: 'tₖ =',
      columns: teeth.map((step, i) => ({ label: String(step), marked: first + i === latest })),
      rows: upTo(SETS).map((k) => ({
        label: k === 0 ? 'Sₙ' : `Sₙ₊${subscript(k)}`,
        note: `${2 ** (k + 1) - 1}/${2 ** (k + 1)}`,
      })),
      cells: upTo(SETS).flatMap((row) => teeth.flatMap((_, column) => cellAt(row, column))),
      key:
        teeth.length === 0
          ? [{ label: 'no step of the target is known here', tone: 'grey' }]
          : [
              { label: 'gained', tone: 'accent', glyph: 'box' },
              { label: 'pale: kept', tone: 'accent' },
              { label: 'blank: left out', tone: 'grey' },
            ],
    };
  };
}
