import { figureOf } from '../../charts/export/figure';
import type { View } from '../../core/trace/views';
import { Button } from '../common/Button';
import { download } from '../common/files';

const FORMATS = [
  {
    name: 'SVG',
    ending: 'svg',
    type: 'image/svg+xml',
    writer: async () => (await import('../../charts/export/svg')).svgOf,
  },
  {
    name: 'PNG',
    ending: 'png',
    type: 'image/png',
    writer: async () => (await import('../../charts/export/png')).pngOf,
  },
  {
    name: 'TikZ',
    ending: 'tex',
    type: 'application/x-tex',
    writer: async () => (await import('../../charts/export/tikz')).tikzOf,
  },
];

/** A button for each format in which a chart can be saved. */
export function ChartFiles({
  name,
  title,
  view,
  permalink,
}: {
  name: string;
  title: string;
  view: View;
  permalink(): string;
}) {
  const save = async ({ ending, type, writer }: (typeof FORMATS)[number]) =>
    download(
      `${name}.${ending}`,
      await (
        await writer()
      )(figureOf(view), { title, permalink: permalink() }),
      type,
    );
  return FORMATS.map((format) => (
    <Button key={format.name} label={format.name} onClick={() => save(format)} />
  ));
}
