import { frontierLearner, type Patching } from '../lib/frontier';

export const PATCH_AND_FALL_BACK: Patching = { shift: 0, checksValues: false, fallsBack: true };

/** Confidently learns the f that φ_{f(0)} computes but for at most one hole. */
export const confidentFrontierLearner = frontierLearner(PATCH_AND_FALL_BACK);
