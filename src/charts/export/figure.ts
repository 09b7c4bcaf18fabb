import type { View } from '../../core/trace/views';
import type { Scene } from '../marks';
import { snugSceneOf } from '../scene';

/** A chart at the size at which it is exported, by the app and the library alike. */
export const figureOf = (view: View): Scene => snugSceneOf(view, 720, 440, 15);
