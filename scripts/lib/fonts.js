import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fingerprint, ROOT } from './project.js';

const FONTS = { TEXT_FONT: 'DejaVuSans', HEADING_FONT: 'DejaVuSerif-Bold' };

/** @type {(file: string) => Buffer} */
const packaged = (file) => readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/${file}`));

/**
 * Writes the booklet's fonts to src/generated/fonts.ts. As a module they load in Node, in a page and under
 * any bundler, where a font file would need set-up.
 * @returns {void}
 */
export function embedFonts() {
  const target = join(ROOT, 'src/generated/fonts.ts');
  const header = `// Built from dejavu-fonts-ttf (${fingerprint(['scripts/lib/fonts.js', 'package-lock.json'])}).\n`;
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(header)) return;
  const constants = Object.entries(FONTS).map(
    ([name, font]) => `export const ${name}: string = '${packaged(`ttf/${font}.ttf`).toString('base64')}';\n`,
  );
  mkdirSync(join(ROOT, 'src/generated'), { recursive: true });
  writeFileSync(target, `${header}/*!\n${packaged('LICENSE').toString()}*/\n${constants.join('')}`);
}
