import { InputError } from '../input-error.js';

/** Text to read: a string, a file's bytes, or a stream of pieces of either. Encodings are detected. */
export type TextSource = string | Uint8Array | Iterable<Uint8Array> | Iterable<string>;

/** Turns each chunk of bytes into text; an empty call ends the stream. */
type Decoder = (bytes?: Uint8Array) => string;

const NO_BYTES = new Uint8Array(0);
const TAB = 0x09;
const SNIFFED_PAIRS = 512;
const LEAST_ASCII_SHARE = 0.3;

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

/** The share of pairs of bytes that are an ASCII character at `offset` and a zero beside it. */
function asciiShare(head: Uint8Array, offset: 0 | 1): number {
  const pairs = Math.min(SNIFFED_PAIRS, head.length >> 1);
  let count = 0;
  for (let at = 0; at < 2 * pairs; at += 2) {
    const byte = head[at + offset];
    if (head[at + 1 - offset] === 0 && byte >= TAB && byte < 0x80) count++;
  }
  return count / pairs;
}

/** Without a byte order mark, UTF-16 shows in the zeros beside its digits, even under a title in Japanese. */
function utf16Order(head: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  const [little, big] = [asciiShare(head, 0), asciiShare(head, 1)];
  if (Math.max(little, big) < LEAST_ASCII_SHARE) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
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

/** Files that people take for text, by how they start. */
const DOCUMENTS = [
  ['PK\x03\x04', 'a zipped file, such as .xlsx or .docx'],
  ['{\\rtf', 'rich text (.rtf)'],
  ['%PDF-', 'a PDF'],
];

const notText = (kind: string): InputError =>
  new InputError('encoding', `this is ${kind}; expected plain text, such as .txt or .csv`);

/** The source as pieces of text, exactly as written but for a byte order mark. */
export function* decode(source: TextSource): Generator<string> {
  let atStart = true;
  for (const text of decodePieces(source)) {
    if (text === '') continue;
    const document = atStart ? DOCUMENTS.find(([start]) => text.startsWith(start)) : undefined;
    if (document) throw notText(document[1]);
    if (text.includes('\0')) throw notText('a binary file');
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
