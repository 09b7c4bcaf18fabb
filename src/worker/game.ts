import { loadEntry } from '../catalog';
import { Unanswered } from '../core/learning/by-hand';
import { learnersOf } from '../core/run/report';
import { Refusal } from '../core/run/scenario';
import { Session } from '../core/run/session';
import type { Scenario } from '../core/run/spot';
import type { Played } from './protocol';

/** More than a person plays. */
const MOST_STAGES = 2000;

/** Runs a game by hand up to the question that is still open. */
export async function play(scenario: Scenario): Promise<Played> {
  let session;
  try {
    session = new Session(await loadEntry(scenario.entry), scenario).finish(MOST_STAGES);
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problems[0].message };
    throw error;
  }
  const { fault } = session.run.construction;
  if (!(fault instanceof Unanswered))
    return { problem: 'That guess could not be worked out. Try a simpler one.' };
  const guesses = learnersOf(session)[0].indices();
  return { data: fault.turn.input!.items(), guesses: guesses.map((e) => session.run.machine.name(e)) };
}
