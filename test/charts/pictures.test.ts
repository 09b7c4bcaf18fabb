import { expect, it } from 'vitest';
import { svgOf } from '../../src/charts/export/svg';
import { sceneOf } from '../../src/charts/scene';
import { SAMPLES } from './samples';

it.each(Object.keys(SAMPLES))('draws %s as in its saved picture', async (name) => {
  const svg = svgOf(sceneOf(SAMPLES[name], 480, 300, 14), { title: name, permalink: 'https://example.org/' });
  // A line break between the parts of a text would be drawn as a space.
  await expect(svg.replace(/><(?!\/|tspan)/g, '>\n<')).toMatchFileSnapshot(`snapshots/${name}.svg`);
});
