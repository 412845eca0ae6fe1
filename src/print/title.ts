import { InputError } from '../core/input-error.js';
import { CONTROL_CODES } from '../core/text/lines.js';

const LONGEST_TITLE = 300;
/** Soft hyphens, direction marks and the like. Joiners stay, since some scripts are spelt with them. */
const INVISIBLE = /(?!\p{Join_Control})\p{Default_Ignorable_Code_Point}|\p{Cs}/gu;

/** Keeps line ends, which part paragraphs, and no-break spaces. */
export const proseOf = (text: string): string =>
  text
    .normalize('NFC')
    .replace(CONTROL_CODES, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/[\p{Cc} ]+/gu, ' ')
        .replace(INVISIBLE, '')
        .trim(),
    )
    .join('\n')
    .trim();

export function titleOf(text = ''): string {
  const title = text
    .normalize('NFC')
    .replace(CONTROL_CODES, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(INVISIBLE, '')
    .trim();
  if (title.length <= LONGEST_TITLE) return title;
  throw new InputError(
    'limit',
    `the title has ${title.length} characters; expected at most ${LONGEST_TITLE}`,
  );
}
