// The words of JSON, and of the lists that Python, NumPy, JavaScript, C and Java write, respelled as JSON.

/** Calls and types that only wrap their contents. Any other, such as `reversed(`, could change them. */
const CALL = String.raw`(?:(?:np|numpy|torch)\.)?(?:array|asarray|matrix|tensor|u?int\d\d?|(?:array|intArray|list)Of|List\.of)\(`;
const TYPE = String.raw`new \w+ ?(?:\[[\d,]{0,9}\]){1,3}|vec!`;
const ASSIGNMENT = String.raw`(?:>>> )?(?:[a-z_$][\w$ .<>,:*&[\]]{0,80}=|Out ?\[\d+\]:)`;
const OPENER = String.raw`(?:(?:${TYPE})\s*)?(?:[[({]|${CALL})`;

/** What stands before a value, as in `const grid =`. */
export const PREFIX = new RegExp(String.raw`^\s*(?:${ASSIGNMENT})?`, 'i');

const FIRST_ITEM = String.raw`["'\]}]|[-+]?\d|(?:null|none|nan)\b|[a-z_]\w*\s*:\s*["'[{\d]|$|#|//`;
const START = new RegExp(String.raw`${PREFIX.source}\s*(?:${OPENER}\s*){1,9}(?:${FIRST_ITEM})`, 'i');
/** `[1] Monday` is a numbered line, and without a comma `(1 of 3)` is no tuple. */
const NUMBERED = /^\s*[[(]\d+[\])]\s*[^\s,;]|^\s*\([^,([]+$/;

/** Whether a line opens JSON or a program's list. `[R, U]` and `[Puzzle]` do not. */
export const startsLiteral = (line: string): boolean => START.test(line) && !NUMBERED.test(line);

const SKIPPED = String.raw`\s+|(?:#|//).*|/\*.*?(?:\*/|$)|dtype\s*=\s*[\w.<'"]+|${TYPE}`;
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?`;
const TOKEN = new RegExp(String.raw`${SKIPPED}|(${STRING}|${CALL}|[^\s[\](){},:;"']+|\S)`, 'y');

/** The brackets, commas, strings and words of a line, without its comments. */
export function* tokensOf(line: string): Generator<string> {
  // `matchAll` would copy the pattern for each line, which costs more than reading a short one.
  for (let at = 0; at < line.length;) {
    TOKEN.lastIndex = at;
    const [whole, token] = TOKEN.exec(line) as RegExpExecArray;
    at += whole.length;
    if (token) yield token;
  }
}

/** Stands for `...` in JSON text. No decoded text holds it, and `JSON.parse` refuses it. */
export const ELIDED = '\0';

/** A string or a word as JSON. A word that is no number or constant, such as `003` or `x`, becomes a string. */
export function asJson(token: string): string {
  if (token.startsWith('"')) return token;
  if (token.startsWith("'")) {
    return token.replace(/^'|'$|\\.|"/g, (mark) => ({ "'": '"', "\\'": "'", '"': '\\"' })[mark] ?? mark);
  }
  if (/^-?(?:0|[1-9]\d*)(?:\.\d*)?(?:e[-+]?\d+)?$/i.test(token)) return token.replace(/\.(?!\d)/, '');
  if (/^(?:null|none|nil|nan|undefined)$/i.test(token)) return 'null';
  if (/^(?:true|false)$/i.test(token)) return token.toLowerCase();
  return token === '...' ? ELIDED : JSON.stringify(token);
}
