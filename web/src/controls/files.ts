// Saving and choosing files.

export function download(name: string, content: string | Uint8Array | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function pickFiles(
  kind: { multiple?: boolean; webkitdirectory?: boolean },
  use: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement('input'), kind, { type: 'file' });
  input.addEventListener('change', () => use([...(input.files ?? [])]));
  input.click();
}

export function chooseFile(use: (file: File) => void): void {
  pickFiles({}, ([file]) => file && use(file));
}
