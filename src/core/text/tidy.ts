const FULL_WIDTH_OFFSET = 0xfee0;

const PLAIN_FORMS: readonly [RegExp, string][] = [
  [/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, ' '],
  [/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ''],
  [/[\u2028\u2029]/g, '\n'],
  [/[‘’‚‛′´ʼʹ]/g, "'"],
  [/[“”„″]/g, '"'],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/…/g, '...'],
];

/**
 * Undoes what word processors and input methods do to plain text. Unicode's own NFKC would go too far:
 * it turns tiles such as ½ and ① into other tiles.
 */
export function tidy(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text;
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
  return PLAIN_FORMS.reduce((tidied, [fancy, plain]) => tidied.replace(fancy, plain), narrow);
}
