export const FONTS = "'Helvetica Neue', Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/** An SVG element. Neither the values nor the content are escaped. */
export function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Elements that share a class and a style, or nothing if there are none. */
export function group(
  name: string,
  style: Record<string, string | number>,
  members: readonly string[],
): string {
  return members.length === 0 ? '' : element('g', { class: name, ...style }, members.join(''));
}
