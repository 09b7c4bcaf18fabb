import type { Entry } from '../core/run/entry';
import type { Spot } from '../core/run/spot';
import type { Figure } from './marks';

/** An entry as the gallery shows it. Cards are made when the app is built, so that the first page loads no entry. */
export interface Card extends Required<Pick<Entry, 'title' | 'kind' | 'sources' | 'blurb' | 'relations'>> {
  id: string;
  topic: string;
  /** For filtering: the works that it cites, and the criteria that it is about. */
  papers: string[];
  criteria: string[];
  /** The values that start a game by hand. */
  game?: Record<string, string>;
  /** A proof opens at its start. A tool opens at this stage, where there is something to see. */
  opensAt?: number;
  /** For searching: the words of its statement, idea, proof, notes and presets. */
  words: string;
  /** Its main chart at the default preset's point. */
  picture: Figure;
}

export interface Contents {
  cards: Card[];
  /** `key` is the parameter that the student changes. A prediction has none. */
  exercises: { id: string; topic: string; title: string; start: Spot; key?: string }[];
  tours: { name: string; title: string; blurb: string; stops: number }[];
}
