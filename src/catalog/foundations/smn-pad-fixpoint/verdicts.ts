import type { Followed, Run } from '../../../kit/charts';
import type { Nat } from '../../../kit/mathematics';
import { grouped } from '../../../kit/words';
import type { construction } from './construction';

/** Two silences are no agreement, and two different answers would refute the theorem. */
function report(run: Run, answers: (Nat | undefined)[][], steps: number): void {
  const both = answers.filter((pair) => !pair.includes(undefined));
  const title = 'e and f(e) agree';
  const silent = answers.length - both.length;
  const within = `within ${grouped(steps)} steps`;
  if (both.some(([left, right]) => left !== right)) run.find(title, 'refuted', 'They give different values.');
  else if (both.length === 0)
    run.find(
      title,
      'unknown',
      `At no place have both answered ${within}. They may be undefined, or need more steps.`,
    );
  else
    run.find(
      title,
      'holds',
      `They agree at ${both.length} of the ${answers.length} places tried.${silent > 0 ? ` At the others, an answer is missing ${within}.` : ''}`,
    );
}

export function giveVerdicts(moves: Followed<typeof construction>, steps: number): void {
  const answers: (Nat | undefined)[][] = [];
  moves.on({
    run({ left, right }) {
      answers.push([left, right]);
      report(moves.run, answers, steps);
    },
  });
}
