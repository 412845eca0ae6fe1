// Tells pictures from the text that is also chosen, dropped and pasted. The first screen loads only this of the scanner.

/** Some systems give a HEIC file no type. SVG is text. */
export const isPicture = ({ type, name }: File): boolean =>
  /^image\/(?!svg)/.test(type) || /\.hei[cf]$/i.test(name);

/** A spreadsheet copies a picture of its cells along with their text, and a file manager a picture's name. */
export function picturesPasted(clipboard: DataTransfer): File[] {
  const text = clipboard.getData('text');
  return [...clipboard.files].filter((file) => isPicture(file) && (text === '' || text.includes(file.name)));
}
