import type { Followed, Look } from '../../../kit/charts';
import type { TypedBits } from '../../../kit/parsing';
import type { Background } from '../../../kit/verdicts';
import { hyp, plural } from '../../../kit/words';
import { assessFit, surelyWrong } from '../lib/judging/fit';
import type { Origin } from '../lib/sample';
import type { adversary } from './adversary';

/** Whether the bits are the atom of a member. The judge can wait longer for φ_e(0) than the learner has. */
export function membership({ opening, cycle }: TypedBits, origin: Origin): Background {
  const bits = [...opening, ...cycle, ...cycle];
  const e = bits.indexOf(1);
  const rest = new Set([...bits.slice(e + 1), ...cycle]);
  if (cycle.length === 0 && (e < 0 || rest.size === 0)) return {};
  if (e < 0 || rest.size > 1) return { inClass: false };
  const query = (look: Look) => look.observer.probe(e, 0, look.judge.budget(look).place);
  const halts = (look: Look) => {
    const { answer } = query(look);
    return answer === undefined ? undefined : answer !== null;
  };
  const inClass = (look: Look) => (halts(look) === undefined ? undefined : halts(look) === rest.has(1));
  return {
    inClass,
    assess(look, index) {
      const fit = assessFit(look, origin, index);
      return fit.is === 'right' && inClass(look) === false ? surelyWrong('is no member of the class') : fit;
    },
    waits(look) {
      const { answer, steps } = query(look);
      if (rest.has(0) || (answer !== undefined && steps <= look.stage)) return undefined;
      const text = `These bits need $\\varphi_{${e}}(0)$ to halt, and the learner has not seen that.`;
      return { text, until: answer === undefined ? undefined : 2 * Math.max(e, steps) + 2 };
    },
  };
}

export function judgeDuel(duel: Followed<typeof adversary>): void {
  const fixedPoint = duel.track({ classes: ({ e }) => e });
  const searches = duel.track({ search: (search) => search, extend: ({ guess }) => ({ guess, k: 0 }) });
  duel.progress({
    rising: ({ tip }, { step }) =>
      `$N$ has changed its mind ${plural(tip, 'time')}. If that never stops, it fails on the self-describing ${hyp(fixedPoint.at(step)!)}.`,
    stuck(_, { step }) {
      const { guess, k } = searches.at(step)!;
      return `$N$ has kept to ${hyp(guess)} for ${plural(k, 'zero')}. If it always does, it fails on a real that ends in zeros.`;
    },
  });
}
