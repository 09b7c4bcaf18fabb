import type { Learner } from '../../core/learning/learner';
import { grouped } from '../../core/notation';
import type { Run } from '../../core/run/run';
import type { Construction, MovesOf } from '../moves/move';
import { Opponent, PATIENCE } from '../moves/opponent';
import type { InDuel, Silence } from '../moves/opponent';
import { line } from '../moves/proof';
import { Following, workspaceOf } from './follow';
import type { Followed, ResultOf } from './follow';

/** The driver of an adversary. It owns the opponent, the tape and the conjectures. */
export function inDuel<Args extends unknown[], Made extends Construction>(
  run: Run,
  opponent: Learner,
  adversary: (duel: InDuel, ...args: Args) => Made,
  ...args: Args
) {
  const asked = opponent.interviewed?.(run.machine) ?? opponent;
  const duel = { ...workspaceOf(run), opponent: new Opponent(asked, run.machine) };
  return new Following<MovesOf<Made>, ResultOf<Made>>(run, adversary(duel, ...args) as Construction<never>);
}

const saySilence = ({ input, steps }: Silence, learner = 'N') =>
  `$${learner}$ has not answered on ${input.name()} after ${grouped(steps)} steps.`;

/** The line `waiting` of a proof, at which a duel stands while its opponent is silent. */
export const waitingLine = (text: string, learner?: string) =>
  line<Silence>(text, (silence) => saySilence(silence, learner));

/** In bytes: what the report of one stage's silence keeps. */
const REPORT = 200;

/** Shows a silence under that title, until it is withdrawn. */
export function reportSilence(run: Run, title: string, silence: Silence, learner?: string): void {
  if (silence.steps === PATIENCE) run.flag();
  run.tape.show(silence.input);
  run.machine.memory.book(REPORT);
  run.find(title, 'searching', () => saySilence(silence, learner));
}

/** Shows each silence of `askPatiently` for as long as it lasts. By default it stands in place of the duel's case. */
export function reportSilences(
  duel: Followed<Opponent['askPatiently']>,
  title = () => 'case',
  learner?: string,
): void {
  duel.on({
    waiting: (silence) => reportSilence(duel.run, title(), silence, learner),
    answered: () => duel.run.withdraw(title()),
  });
}
