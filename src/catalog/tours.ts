import type { ShippedTour } from '../kit/topic';
import { rankOf } from './topics';

const files = Object.entries(import.meta.glob<ShippedTour>('./*/*.tour.ts', { import: 'default' })).map(
  ([path, load]) => {
    const [, topic, name] = path.split(/\/|\.tour/);
    return { topic, name, load };
  },
);

/** A tour is a file `<name>.tour.ts` in a topic's folder. Its name is permanent, since links hold it. */
export const TOURS = new Map(
  files.sort((a, b) => rankOf(a.topic) - rankOf(b.topic)).map(({ name, load }) => [name, load]),
);
