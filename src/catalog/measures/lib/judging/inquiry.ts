import { Computation, countWhile, Driver, type Fault } from '../../../../kit/mathematics';
import type { Budget } from '../../../../kit/verdicts';
import { Odds } from '../mass';
import type { Walk } from '../measure';

/** How far a measure has answered under one budget. With a `fault`, the next answer never comes. */
export interface AnswerCount {
  count: number;
  fault?: Fault;
}

/**
 * The judge's questions to one measure, each asked once. What each took is kept, so that a budget gives the
 * same answers whatever has been looked at before.
 */
export class Inquiry {
  /** After each answer: the steps of all so far, and of the dearest. */
  private readonly spent = [0];
  private readonly dearest = [0];
  /** The steps that the unanswered question has had, and how it ended if it has. */
  private stalled: { steps: number; fault?: Fault } = { steps: 0 };

  /** `onward` takes the i-th answer, and returns where the next question is asked. */
  constructor(
    private walk: Walk,
    private readonly onward: (walk: Walk, odds: Odds, i: number) => Walk,
  ) {}

  upTo(wanted: number, { place, slow }: Budget): AnswerCount {
    const { spent, dearest } = this;
    const affords = (i: number) => spent[i] <= slow && dearest[i] <= place.steps;
    while (spent.length <= wanted && affords(spent.length - 1) && this.ask(place.steps));
    const count = countWhile(Math.min(wanted, spent.length - 1), (i) => affords(i + 1));
    const { steps, fault } = this.stalled;
    return count < wanted && count === spent.length - 1 && steps <= place.steps
      ? { count, fault }
      : { count };
  }

  private ask(bound: number): boolean {
    const { odds } = this.walk;
    if (odds instanceof Odds) return this.note(odds, 1);
    if (this.stalled.fault || this.stalled.steps >= bound) return false;
    const question = new Computation(odds());
    const process = question.process!;
    new Driver(question).complete(bound);
    if (question.haltedAt < Infinity) return this.note(question.result as Odds, question.haltedAt);
    const { fault } = question;
    this.stalled = fault && !fault.atLimit ? { steps: process.clock, fault } : { steps: bound };
    return false;
  }

  private note(odds: Odds, steps: number): true {
    const { spent, dearest } = this;
    const i = spent.length - 1;
    spent.push(spent[i] + steps);
    dearest.push(Math.max(dearest[i], steps));
    this.walk = this.onward(this.walk, odds, i);
    this.stalled = { steps: 0 };
    return true;
  }
}
