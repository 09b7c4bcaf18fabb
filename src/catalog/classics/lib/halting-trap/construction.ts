// The class, the Ex learner and the adversary of Theorem 29.
export { INTERVALS } from '../../../languages/ex-not-conservative/intervals';
export { trapAdversary } from '../../../languages/lib/halting-trap/adversary';
export { STEPS_PER_STAGE } from '../../../languages/lib/halting-trap/construction';
export { explainer } from '../../../languages/lib/halting-trap/learner';
