/**
 * The words or numbers of a line, whether typed with spaces or saved from a spreadsheet with tabs,
 * commas, semicolons and quotes, or set in a table with bars.
 */
export function splitWords(line: string): string[] {
  const words = line.match(/[^\s,;|]+/g) ?? [];
  return line.includes('"') ? words.map((word) => word.replace(/^"|"$/g, '')).filter(Boolean) : words;
}

/** The value of a word that is all digits. */
export function wholeNumber(word: string | undefined): number | undefined {
  return word !== undefined && /^\d+$/.test(word) ? Number(word) : undefined;
}
