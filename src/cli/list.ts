import { list } from '../library/list';
import { printLine } from './output';

export async function printList({ json }: { json?: boolean }): Promise<void> {
  const rows = await list();
  const width = Math.max(...rows.map(({ id }) => id.length));
  printLine(
    json
      ? JSON.stringify(rows)
      : rows.map(({ id, kind, title }) => `${id.padEnd(width)}  ${kind.padEnd(14)}  ${title}`).join('\n'),
  );
}
