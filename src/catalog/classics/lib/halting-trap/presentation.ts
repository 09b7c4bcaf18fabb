// What is said, drawn and judged of the halting trap.
export { keptGuess } from '../../../languages/lib/evidence';
export { explains, STAGES_OF_K } from '../../../languages/lib/halting-trap/claims';
export { sayExplanation } from '../../../languages/lib/halting-trap/proof';
export { explainerBackground, judgeTrap } from '../../../languages/lib/halting-trap/verdicts';
export { drawLearner } from '../../../languages/lib/learner-half';
