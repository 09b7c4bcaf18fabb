// The parts of the screen that can be put away.
import type { Panel } from '../kit/topic';

/** Links and tours hold the keys. */
export const PANEL_NAMES: Record<Panel, string> = {
  side: 'Side charts',
  findings: 'Findings',
  proof: 'Proof',
  tape: 'Tape',
};

export const PANELS = Object.keys(PANEL_NAMES) as Panel[];

/** In one order, and undefined for none, so that one screen has one link. */
export function withPanel(hide: Panel[] | undefined, panel: Panel, isShown: boolean): Panel[] | undefined {
  const hidden = PANELS.filter((each) => (each === panel ? !isShown : hide?.includes(each)));
  return hidden.length > 0 ? hidden : undefined;
}
