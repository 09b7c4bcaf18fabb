// Where a duel by "escape or collide" stands at each step, for the pictures of its texts.
import { Variable, type Following } from '../../../../kit/charts';
import { upTo } from '../../../../kit/mathematics';
import type { Answered, Collision, EscapeMoves } from './construction';

/** How far past a collision the pictures follow the two texts. */
export const TAIL = 4;
const SHOWN_TRIES = 4;

export interface EscapeScene {
  text: Answered;
  twin?: Answered;
  collision?: Collision;
  /** The latest tries at the next place. One that the opponent has yet to answer has no guess. */
  tries: { value: number; guess?: number }[];
}

export function trackScenes(duel: Following<EscapeMoves>): Variable<EscapeScene> {
  const scenes = new Variable<EscapeScene>(duel.run);
  const change = (parts: Partial<EscapeScene>) => scenes.set({ ...scenes.at()!, ...parts });
  duel.on({
    kept({ text, twin }) {
      const isShown = text.input.length - 1 <= (scenes.at()?.collision?.x ?? Infinity) + TAIL;
      if (isShown) change({ text, twin, tries: [] });
    },
    trying: ({ value }) => change({ tries: [...scenes.at()!.tries, { value }] }),
    attempt: ({ value, guess }) =>
      change({ tries: [...scenes.at()!.tries.slice(-SHOWN_TRIES, -1), { value, guess }] }),
    collide: (collision) => change({ collision }),
  });
  return scenes;
}

/** The places that a picture has room for: up to the next one, or up to the end of a collision's tails. */
export function placesShown(scene: EscapeScene | undefined, most: number, tail = TAIL): number[] {
  const last = scene?.collision ? scene.collision.x + tail : (scene?.text.input.length ?? 0);
  return upTo(most).map((i) => Math.max(0, last + 1 - most) + i);
}

/** The beginnings of a text that end at the given places, which are consecutive. */
export function prefixesAt(places: number[], text?: Answered): (Answered & { x: number })[] {
  const prefixes = [];
  for (let prefix = text; prefix && prefix.input.length > places[0]; prefix = prefix.before) {
    const x = prefix.input.length - 1;
    if (x <= places.at(-1)!) prefixes.push({ ...prefix, x });
  }
  return prefixes.reverse();
}
