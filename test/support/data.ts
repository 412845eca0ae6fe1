import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';

const folder = process.env.GRIDWRIGHT_DATA;

/** A test that needs the public data sets, and is skipped without them. */
export const dataTest = test.skipIf(!folder);

export const dataPath = (name) => join(folder, name);
export const dataText = (name) => readFileSync(dataPath(name), 'utf8');
export const dataLines = (name) => dataText(name).split(/\r?\n/).filter(Boolean);
