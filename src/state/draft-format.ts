// Drafts as they are stored: tours, with ids beside them by which every tab means the same tour and stop.
import { str as checksum } from 'crc-32';
import * as v from 'valibot';
import type { Tour } from './formats';

export interface DraftStop {
  id: string;
  /** As in a tour, and so perhaps broken. */
  stored: unknown;
}

export interface Draft {
  id: string;
  title: string;
  stops: DraftStop[];
}

export const blank = (id: string): Draft => ({ id, title: 'My tour', stops: [] });

export const isBlank = ({ id, title, stops }: Draft): boolean =>
  stops.length === 0 && title === blank(id).title;

export const tourOf = ({ title, stops }: Draft): Tour => ({
  title,
  stops: stops.map(({ stored }) => stored),
});

const StoredSchema = v.object({
  drafts: v.array(
    v.object({
      id: v.optional(v.string()),
      title: v.string(),
      stops: v.array(v.unknown()),
      stopIds: v.optional(v.array(v.string())),
    }),
  ),
});

/** Version 0.1 wrote no ids. Those made up for its drafts come out the same in every tab. */
export const readDrafts = (data: unknown): Draft[] =>
  v.parse(StoredSchema, data).drafts.map(({ id, title, stops, stopIds }, i) => {
    const known = stopIds?.length === stops.length ? stopIds : undefined;
    const madeUp = id && known ? id : `${i} ${checksum(JSON.stringify([title, stops]))}`;
    return {
      id: id ?? madeUp,
      title,
      stops: stops.map((stored, j) => ({ id: known?.[j] ?? `${madeUp} ${j}`, stored })),
    };
  });

/** Version 0.1 can read this too, and needs at least one draft. */
export const writeDrafts = (drafts: Draft[]): v.InferOutput<typeof StoredSchema> => ({
  drafts: (drafts.length > 0 ? drafts : [blank('')]).map((draft) => ({
    id: draft.id,
    ...tourOf(draft),
    stopIds: draft.stops.map(({ id }) => id),
  })),
});
