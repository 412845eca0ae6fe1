import { InputError } from '../input-error.js';

/** Text to read: a string, a file's bytes, or a stream of pieces of either. Encodings are detected. */
export type TextSource = string | Uint8Array | Iterable<Uint8Array> | Iterable<string>;

/** Turns each chunk of bytes into text; an empty call ends the stream. */
type Decoder = (bytes?: Uint8Array) => string;

const NO_BYTES = new Uint8Array(0);

function joinBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

/** How many bytes at the end begin a UTF-8 character that is not complete yet. */
function unfinishedBytes(bytes: Uint8Array): number {
  for (let back = 1; back <= 3 && back <= bytes.length; back++) {
    const byte = bytes[bytes.length - back];
    if (byte < 0x80) return 0;
    if (byte >= 0xc0) return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? back : 0;
  }
  return 0;
}

/** UTF-8, or Windows-1252 where it is not: that is what Windows programs mean by "plain text". */
function byteDecoder(): Decoder {
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let held = NO_BYTES;
  return (chunk) => {
    const bytes = joinBytes(held, chunk ?? NO_BYTES);
    const whole = bytes.subarray(0, bytes.length - (chunk ? unfinishedBytes(bytes) : 0));
    held = new Uint8Array(bytes.subarray(whole.length));
    try {
      return utf8.decode(whole);
    } catch {
      // Without `stream`, some Node versions decode this as Latin-1 and lose the curly quotes.
      return new TextDecoder('windows-1252').decode(whole, { stream: true });
    }
  };
}

function utf16Order(head: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [a, b] = head;
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b !== 0)) return 'utf-16be';
  return undefined;
}

function decoderFor(head: Uint8Array): Decoder {
  const order = head.length >= 2 ? utf16Order(head) : undefined;
  if (!order) return byteDecoder();
  const decoder = new TextDecoder(order, { ignoreBOM: true });
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

function* decodePieces(source: TextSource): Generator<string> {
  let decoder: Decoder | undefined;
  let head = NO_BYTES;
  for (const piece of typeof source === 'string' || source instanceof Uint8Array ? [source] : source) {
    if (typeof piece === 'string') yield piece;
    else if (decoder) yield decoder(piece);
    else if (head.length + piece.length < 2) head = new Uint8Array(joinBytes(head, piece));
    else {
      const bytes = joinBytes(head, piece);
      decoder = decoderFor(bytes);
      yield decoder(bytes);
    }
  }
  if (!decoder) {
    decoder = decoderFor(head);
    yield decoder(head);
  }
  yield decoder();
}

function notText(text: string): InputError {
  const kind = text.startsWith('PK\x03\x04') ? 'a zipped file, such as .xlsx or .docx' : 'a binary file';
  return new InputError('encoding', `this is ${kind}; expected plain text, such as .txt or .csv`);
}

/** The source as pieces of text, exactly as written but for a byte order mark. */
export function* decode(source: TextSource): Generator<string> {
  let atStart = true;
  for (const text of decodePieces(source)) {
    if (text === '') continue;
    if (text.includes('\0')) throw notText(text);
    yield atStart && text.startsWith('\ufeff') ? text.slice(1) : text;
    atStart = false;
  }
}

/** A file's bytes as text, in whichever encoding they were saved. Bytes that are not text throw `InputError`. */
export const decodeText = (source: TextSource): string => decodeAll(source);

/** The whole source as one string, for formats that cannot be read a line at a time. */
export function decodeAll(source: TextSource, limitMegabytes = 256): string {
  let all = '';
  for (const text of decode(source)) {
    all += text;
    if (all.length > limitMegabytes * 2 ** 20) {
      throw new InputError('limit', `the text is longer than the limit of ${limitMegabytes} MB`);
    }
  }
  return all;
}
