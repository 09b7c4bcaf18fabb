import { listed } from '../core/notation';
import type { DataTable, TreeView, View } from '../core/trace/views';
import { amount } from './axes';

const MOST = 40;

function paths({ nodes }: TreeView): string[] {
  const names: string[] = [];
  for (const { parent, edge = '…' } of nodes) names.push(parent < 0 ? '' : names[parent] + edge);
  return names;
}

/** A chart's data in words and numbers, for those who cannot see it or want the figures. */
export function tablesOf(view: View): DataTable[] {
  switch (view.kind) {
    case 'bars': {
      const bounded = view.rows.some((row) => row.ghost !== undefined);
      const rows = view.rows.map(({ label, value, text, ghost, current }) => [
        current ? `${label} (current)` : label,
        text ?? amount(value),
        ...(bounded ? [ghost === undefined ? '' : amount(ghost)] : []),
      ]);
      return [
        {
          head: ['bar', view.axis, ...(bounded ? ['outline'] : [])],
          rows: view.more ? [...rows, [view.more, '']] : rows,
        },
      ];
    }
    case 'plot': {
      const series = [
        ...view.lines.filter((line) => line.points.length > 0),
        ...(view.marks?.length ? [{ label: 'marks', points: view.marks }] : []),
      ];
      const rows = series.map(({ label, points }) => [
        label || view.y.label,
        listed(points.length, (i) => `${amount(points[i].x)}: ${amount(points[i].y)}`, MOST, '; '),
      ]);
      return [{ head: ['series', `${view.x.label}: ${view.y.label}`], rows }];
    }
    case 'lanes': {
      const rows = view.lanes.map(({ label, ticks, note = '' }) => {
        const events = ticks
          .toSorted((a, b) => a.x - b.x)
          .map(
            ({ x, label: words, glyph }) =>
              `${amount(x)}${words ? ` (${words})` : glyph === 'tick' ? '' : ` (${glyph})`}`,
          );
        return [label, listed(events.length, (i) => events[i], MOST, '; '), note];
      });
      return [{ head: ['lane', `events by ${view.x.label}`, 'note'], rows }];
    }
    case 'grid': {
      const rows = view.rows.map(({ label, note = '' }) => [label, ...view.columns.map(() => ''), note]);
      for (const { row, column, text, style, paint } of view.cells)
        rows[row][column + 1] =
          (text || '■') + (style === 'struck' ? ' (struck out)' : paint.tone === 'bad' ? ' (wrong)' : '');
      for (const { id, row, column } of view.markers ?? []) rows[row][column + 1] += ` (marker ${id})`;
      return [
        {
          head: [view.rowAxis ?? 'row', ...view.columns.map(({ label }) => label), view.columnAxis ?? 'note'],
          rows,
        },
      ];
    }
    case 'tree': {
      const [names, inner] = [paths(view), new Set(view.nodes.map(({ parent }) => parent))];
      const rows = view.nodes.flatMap(({ depth, label = '', state, bold, mass }, i) =>
        state === 'stub' || (inner.has(i) && !label)
          ? []
          : [
              [
                names[i] || 'root',
                String(depth),
                label,
                `${state}${bold ? ', highlighted' : ''}${mass === undefined ? '' : `, mass ${amount(mass)}`}`,
              ],
            ],
      );
      return [{ head: ['path', view.axis, 'label', 'state'], rows: rows.slice(0, 600) }];
    }
    case 'diagram':
      return [
        view.table ?? {
          head: ['label', 'on'],
          rows: view.shapes.flatMap(({ shape, label, bold }) =>
            label ? [[label, bold ? `${shape}, in focus` : shape]] : [],
          ),
        },
      ];
    case 'dialogue':
      return [
        {
          head: ['who', 'says', 'reply'],
          rows: view.turns.map(({ speaker, says, reply = '' }) => [speaker, says, reply]),
        },
      ];
    case 'stack':
      return view.parts.flatMap(({ title, view: part }) =>
        tablesOf(part).map((table) => ({ title, ...table })),
      );
  }
}
