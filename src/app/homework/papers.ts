// The files that are chosen or dropped, as the command would read them.
import { MOST_BYTES } from '../../state/formats';
import { inFixedOrder, isLitter, type Paper } from '../../state/marks';

async function paperOf(file: string, get: Promise<File>): Promise<Paper> {
  try {
    return { file, content: new Uint8Array(await (await get).slice(0, MOST_BYTES + 1).arrayBuffer()) };
  } catch (error) {
    return { file, content: new Error((error as Error).name) };
  }
}

const sorted = (papers: Paper[]) => papers.sort((a, b) => inFixedOrder(a.file, b.file));

export async function chosenPapers(files: File[]): Promise<Paper[]> {
  const papers = files.flatMap((file) => {
    const path = file.webkitRelativePath || file.name;
    return path.split('/').slice(1).some(isLitter) ? [] : [paperOf(path, Promise.resolve(file))];
  });
  return sorted(await Promise.all(papers));
}

async function papersAt(entry: FileSystemEntry): Promise<Paper[]> {
  if (entry.isFile) {
    const file = new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [await paperOf(entry.fullPath.slice(1), file)];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const papers = [];
  // A folder is read a batch at a time, until an empty one comes.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return papers;
    for (const each of batch) if (!isLitter(each.name)) papers.push(...(await papersAt(each)));
  }
}

export async function droppedPapers({ items, files }: DataTransfer): Promise<Paper[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length < files.length) return chosenPapers([...files]);
  return sorted((await Promise.all(entries.map(papersAt))).flat());
}
