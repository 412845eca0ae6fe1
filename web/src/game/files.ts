import { decodeText } from 'gridwright';

/** Reading more would hold up the page. The command line streams files of any size. */
const MOST_BYTES = 20_000_000;

export function download(name: string, parts: Iterable<BlobPart>, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([...parts], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** In whichever encoding it was saved. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error('it is over the limit of 20 MB; expected a smaller file');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
