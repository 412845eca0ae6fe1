export type Delimiter = ',' | ';' | '\t' | '|';

/** What separates the fields of a spreadsheet's line: the commonest of tab, semicolon and comma. */
export function delimiterOf(line: string): Delimiter | undefined {
  const bare = line.replace(/"[^"]*"/g, '');
  let best: Delimiter | undefined;
  let most = 1;
  for (const delimiter of ['\t', ';', ','] as const) {
    const fields = bare.split(delimiter).length;
    if (fields > most) [best, most] = [delimiter, fields];
  }
  return best;
}

/** Whether the text ends inside a quoted field, which then goes on in the next line. */
export function endsInQuotes(text: string, delimiter: Delimiter): boolean {
  return text.includes('"') && scan(text, delimiter).open;
}

function scan(text: string, delimiter: Delimiter): { fields: string[]; open: boolean } {
  const fields: string[] = [];
  let open = false;
  for (const part of text.split(delimiter)) {
    const togglesQuotes: boolean = (open || /^\s*=?"/.test(part)) && part.split('"').length % 2 === 0;
    if (open) fields[fields.length - 1] += delimiter + part;
    else fields.push(part);
    if (togglesQuotes) open = !open;
  }
  return { fields, open };
}

/** Also undoes `="…"` and a leading `'`, the two ways to tell a spreadsheet that digits are text. */
function unquote(field: string): string {
  let text = field.trim();
  if (text.startsWith('"') && text.endsWith('"')) text = text.slice(1, -1).replaceAll('""', '"').trim();
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1);
  return text.startsWith("'") ? text.replace(/^'|'$/g, '') : text;
}

/** The fields of one record, trimmed and unquoted. */
export function splitFields(text: string, delimiter: Delimiter): string[] {
  return (text.includes('"') ? scan(text, delimiter).fields : text.split(delimiter)).map(unquote);
}
