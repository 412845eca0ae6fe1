/** An error in words, with the line of the text at fault if there is one. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const line = 'line' in error && error.name === 'InputError' ? error.line : undefined;
  return typeof line === 'number' ? `line ${line}: ${error.message}` : error.message;
}
