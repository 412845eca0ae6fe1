import * as v from 'valibot';
import { InputError } from './input-error.js';
import type { PuzzleName } from './rules.js';
import { decodeAll, type TextSource } from './text/decode.js';
import { printable, quote } from './text/wording.js';

export const SAVE_FORMAT = 'gridwright';
export const SAVE_VERSION = 1;

/** A saved game as JSON holds it. Fields that this version does not know are kept. */
export interface SavedGame {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly puzzle: PuzzleName;
  /** Whatever changes a replay or the goal. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly start: string;
  /** One entry for each step of the history. */
  readonly moves: readonly string[];
  /** How many of the moves are applied. The rest can be redone. */
  readonly position: number;
  readonly [field: string]: unknown;
}

function requireVersion(json: unknown): void {
  const header = v.safeParse(
    v.object({ format: v.literal(SAVE_FORMAT), version: v.optional(v.unknown()) }),
    json,
  );
  if (!header.success) {
    throw new InputError('syntax', `this is not a saved game; expected "format": "${SAVE_FORMAT}"`);
  }
  const { version } = header.output;
  if (typeof version === 'number' && version > SAVE_VERSION) {
    const message = `this game was saved in format version ${version}, and this gridwright reads up to version ${SAVE_VERSION}; update gridwright to open it`;
    throw new InputError('unsupported', message);
  }
}

function requireFields(json: unknown): asserts json is SavedGame {
  const fields = v.object({
    version: v.literal(SAVE_VERSION),
    puzzle: v.picklist(['sudoku', 'cube', 'torus']),
    options: v.optional(v.record(v.string(), v.unknown())),
    start: v.string(),
    moves: v.array(v.string()),
    position: v.pipe(v.number(), v.integer(), v.minValue(0)),
  });
  const issue = v.safeParse(fields, json, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const fault =
    issue.input === undefined
      ? 'is missing'
      : `is ${quote(JSON.stringify(issue.input))}; expected ${issue.expected ?? 'a whole number'}`;
  throw damaged(`its field "${v.getDotPath(issue) ?? ''}" ${fault}`);
}

export function damaged(why: string): InputError {
  return new InputError('syntax', `the saved game is damaged: ${why}`);
}

/** Reads a saved game of any puzzle and checks its fields, without replaying it. */
export function readSavedGame(source: TextSource): SavedGame {
  const text = decodeAll(source);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(`it is not valid JSON (${printable((error as Error).message)})`);
  }
  requireVersion(json);
  requireFields(json);
  if (json.position > json.moves.length) {
    throw damaged(
      `its position is ${json.position}; expected at most ${json.moves.length}, the number of its moves`,
    );
  }
  return { ...json, options: { ...json.options } };
}

/** Whether a text is meant as a saved game, damaged or not. */
export function looksLikeSavedGame(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"gridwright|"position"\s*:/.test(text);
}
