// Getting text into and out of the page.
import type { Notices } from '../session/notices.ts';

export async function copy(text: string, notices: Notices, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notices.say(done);
  } catch {
    notices.say('The browser did not allow copying. Select the text and copy it by hand.');
  }
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function chooseFile(use: (file: File) => void): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file !== undefined) {
      use(file);
    }
  });
  input.click();
}
