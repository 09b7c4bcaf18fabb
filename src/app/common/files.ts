import { setControls } from '../../state/controls';
import { MOST_BYTES, plainText, readFile, tooLarge, Unreadable } from '../../state/formats';
import { navigate } from '../../state/navigation';

export async function pickFiles(how: {
  accept?: string;
  multiple?: boolean;
  webkitdirectory?: boolean;
}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, how);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  return [...(input.files ?? [])];
}

/** Asks for a file and reads it as text. One past the limit is refused unread. */
export async function pickFile(accept = ''): Promise<string | undefined> {
  const [file] = await pickFiles({ accept });
  try {
    if (file && file.size > MOST_BYTES) throw tooLarge(file.name);
    return file && plainText(await file.text(), file.name);
  } catch (error) {
    setControls({ notice: (error as Error).message });
    return undefined;
  }
}

export function download(name: string, content: Blob | string, type = 'text/plain'): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Opens the file of a scenario, a tour or a homework. */
export async function openStored(): Promise<void> {
  const text = await pickFile('.json,application/json');
  if (text === undefined) return;
  try {
    const stored = readFile(text);
    setControls({ dialog: undefined });
    if ('place' in stored) navigate({ page: 'entry', place: stored.place });
    else if ('tour' in stored) navigate({ page: 'tour', tour: stored.tour, stop: 0 });
    else if ('homework' in stored)
      (await import('../../state/homework-drafts')).openHomework(stored.homework);
    else
      throw new Unreadable('This is a submission. To mark it, choose it on the workbench’s homework page.');
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    setControls({ notice: error.message });
  }
}

/** Browsers keep the clipboard from pages without https, and from some frames. */
export async function copy(text: string, what: string): Promise<boolean> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  setControls({
    notice: copied ? `${what} is copied.` : 'The browser would not copy it. Select it, and copy it yourself.',
  });
  return copied;
}
