import { Progress } from '../../../kit/verdicts';

export const NOT_YET_LASTED = 'The oracle’s answers have not yet lasted.';

/** The progress of an argument that puts a question to an oracle. It counts retractions, so it is stuck once an answer lasts. */
export class LastingAnswer extends Progress {
  private retractions = 0;
  private answer: string | undefined;

  /** Having no answer counts as a retraction every time. */
  give(answer: string | undefined): void {
    if (answer === undefined || answer !== this.answer) this.reach(++this.retractions);
    this.answer = answer;
  }
}
