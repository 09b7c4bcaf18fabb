import type { Sequence } from '../../../core/machine/sequence';
import { plural } from '../../../core/notation';
import { upTo } from '../../../core/numbers';
import type { History } from '../../../core/trace/history';
import type { Viewer } from '../../../core/trace/look';
import { onlyPath } from './learner';

const [ROWS, COLUMNS] = [6, 10];

/** The BC learner's conjectures on the first prefixes of a path, evaluated against W_e. */
export function predictions(e: number, paths: History<0, Sequence>): Viewer {
  return (look) => {
    const { observer } = look;
    const path = paths.get(0, look.step);
    const prefixes = path ? upTo(Math.min(ROWS, path.length - e)).map((n) => path.prefix(e + 1 + n)) : [];
    const cells = prefixes.flatMap((data, row) => {
      const index = observer.machine.claim(onlyPath(e, data));
      return upTo(COLUMNS).map((column) => {
        const value = observer.value(index, e + 1 + column);
        const [tone, style] =
          column < row
            ? (['grey', 'tint'] as const)
            : ([value === undefined ? 'warn' : 'good', 'plain'] as const);
        return { row, column, text: String(value ?? '?'), paint: { tone }, style };
      });
    });
    return {
      kind: 'grid',
      rows: prefixes.map((_, n) => ({ label: `${plural(n, 'bit')} read` })),
      columns: upTo(COLUMNS).map((k) => ({ label: String(k) })),
      cells,
      key: [
        { label: 'copied', tone: 'faint', glyph: 'box' },
        { label: 'forced by the tree', tone: 'good', glyph: 'dot' },
        { label: '? still waiting', tone: 'warn' },
      ],
    };
  };
}
