import type { Following } from '../../../../kit/charts';
import { OPPONENT } from '../../../../kit/mathematics';
import { reportSilences, type Cases } from '../../../../kit/verdicts';
import { grouped, hyp, plural, tex } from '../../../../kit/words';
import { doubtOfEscapes } from '../large-guess';
import type { EscapeMoves } from './construction';

/** After this many tries at one place, the page says why the search goes on. */
const MANY_TRIES = 100;

/** What it costs the opponent if its guesses always escape, and if two values collide. */
export interface Consequences {
  escaping: string;
  colliding: string;
}

export const FOR_LEAST_VALUE: Consequences = {
  escaping: tex`If that goes on, $\varphi_i$ is in the class and no guess recurs on it.`,
  colliding: tex`$N$ is inconsistent on $\varphi_a$ or on $\varphi_b$, both in the class.`,
};

export const forFirstZero = (colliding: string): Consequences => ({
  escaping: tex`If that goes on, $\varphi_e$ is in $L$ and no guess recurs on it.`,
  colliding,
});

export const FOR_ONE_HOLE: Consequences = {
  escaping: 'If that goes on, the text is in the class and no guess recurs on it.',
  colliding: 'Both texts are in the class, and it misses one.',
};

const slow: Cases['stuck'] = ({ tip }) => `$N$ is slow to answer, and has escaped ${plural(tip, 'time')}.`;

export function judgeEscapes(duel: Following<EscapeMoves>, { escaping, colliding }: Consequences): void {
  const { run } = duel;
  const guesses = duel.outputs(OPPONENT);
  const rule = duel.track({ rule: (fields) => fields });
  // The level is the number of escapes. Only a slow opponent can keep it from rising, and that decides nothing.
  duel.progress({
    rising: ({ tip }) => `${plural(tip, 'escape')} and no collision so far. ${escaping}`,
    stuck: slow,
    doubt: (standing, look) =>
      standing.course === 'stuck'
        ? slow(standing, look)
        : doubtOfEscapes(guesses.recurring(standing.tip + 1), rule.at()!.bound(standing.tip, 0)),
  });
  let hasCollided = false;
  reportSilences(duel, () => (hasCollided ? 'waiting' : 'case'));
  duel.on({
    attempt({ x, bound, tries }) {
      if (tries !== MANY_TRIES + 1) return;
      run.find(
        'case',
        'searching',
        `At place $${x}$ each value so far draws a small guess of its own. That can last for ${grouped(bound + 1)} values.`,
      );
    },
    escape({ tries }) {
      if (tries > MANY_TRIES) run.withdraw('case');
    },
    collide({ x, values: [u, v], guess }) {
      hasCollided = true;
      run.find('case', 'exact', `At place $${x}$, both $${u}$ and $${v}$ draw ${hyp(guess)}. ${colliding}`);
    },
  });
}
