// A saved game in a link: its JSON, deflated, in URL-safe base64.
import type { PuzzleName } from 'gridwright';

const MOST_BYTES = 1_000_000;
const FORMAT = 'deflate-raw';

class TooLarge extends Error {
  override readonly message =
    'the game is over the limit of 1 MB for a link; expected a saved file in its place';
}

export async function linkTo(puzzle: PuzzleName, saved: string): Promise<string> {
  const json = new Blob([JSON.stringify(JSON.parse(saved))]);
  if (json.size > MOST_BYTES) throw new TooLarge();
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream(FORMAT))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return new URL(`#/${puzzle}?game=${packed}`, location.href).href;
}

export async function unpackGame(packed: string): Promise<string> {
  const chunks: BlobPart[] = [];
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(FORMAT)).getReader();
    for (let total = 0, read = await reader.read(); !read.done; read = await reader.read()) {
      total += read.value.length;
      if (total > MOST_BYTES) throw new TooLarge();
      chunks.push(read.value);
    }
  } catch (error) {
    if (error instanceof TooLarge) throw error;
    throw new Error('it is damaged or cut short; expected the whole link', { cause: error });
  }
  return new Blob(chunks).text();
}
