import { renderToStaticMarkup } from 'react-dom/server';
import { anonymous } from '../identity';
import type { Scene } from '../marks';
import { LIGHT } from '../palette';
import { Picture } from '../Picture';

/** What every exported chart says of itself. */
export interface Credit {
  title: string;
  permalink: string;
}

/** A self-contained SVG file. XML cannot hold control characters or half a surrogate pair, so those are dropped. */
export function svgOf(scene: Scene, { title, permalink }: Credit): string {
  const markup = renderToStaticMarkup(
    <Picture
      scene={anonymous(scene)}
      palette={LIGHT}
      xmlns="http://www.w3.org/2000/svg"
      width={scene.width}
      height={scene.height}
    >
      <title>{title}</title>
      <desc>{permalink}</desc>
      <rect width={scene.width} height={scene.height} fill="#fff" />
    </Picture>,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')}\n`;
}
