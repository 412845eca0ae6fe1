// Starts a game from whatever a player has: a commands file, a state, moves or a link.
import type { Game } from '../core/game.js';
import { InputError } from '../core/input-error.js';
import { type Line, readContentLines } from '../core/text/lines.js';
import { isCommand } from './command.js';
import type { Cube } from './cube.js';
import { cubeAfter } from './notation/apply.js';
import type { AlgorithmOptions } from './notation/parse.js';
import { parse } from './read.js';
import { gameFromRun, type GameOptions, type Move, newGame } from './rules.js';

type OpenOptions = GameOptions & AlgorithmOptions;

/** A prime, a half turn, a wide turn, a bracket's end or a link, none of which a state has. */
const NOTATION_MARK = /(?:\b|[A-Z])[RLUDFBMES](?:w\b|w?['`2])|\b[rludfbxyz]['`2]|[RLUDFB] ?[)\]]|\.net\b/;
/** Text with this many stickers and no such mark is a state with a mistake, and not quarter turns. */
const FEWEST_STICKERS = 20;

function isCommandsFile(lines: readonly string[]): boolean {
  return lines.some(isCommand) || (lines.length === 1 && /^\d{1,5}$/.test(lines[0]));
}

/** Whether a line of 6·N² spaced letters is too short, or has too few kinds, to be meant as a state. */
function isQuarterTurns(line: string, size: number): boolean {
  const words = line.split(/\s+/);
  return (
    words.length === 6 * size * size && /^[A-Z]$/i.test(words[0]) && (size === 1 || new Set(words).size < 6)
  );
}

function readState(text: string, lines: readonly string[], options: OpenOptions): Cube | undefined {
  const titles: Line[] = [];
  try {
    const cube = parse(text, { size: options.size, onTitle: (title) => titles.push(title) });
    if (isQuarterTurns(lines[lines.length - 1], cube.size)) return undefined;
    for (const title of titles) options.onTitle?.(title);
    return cube;
  } catch (error) {
    const isMoves = lines.some((line) => NOTATION_MARK.test(line));
    const data = lines.filter((line) => !titles.some((title) => title.text === line));
    const stickers = data.join('').replace(/[^A-Z\d]/gi, '').length;
    if (error instanceof InputError && (isMoves || stickers < FEWEST_STICKERS)) return undefined;
    throw error;
  }
}

/** `size` is the size of the cube that moves are made on, and must agree with any other kind of text. */
export function gameFromText(text: string, options: OpenOptions): Game<Cube, Move> {
  const lines = Array.from(readContentLines(text), (line) => line.text);
  if (lines.length === 0)
    throw new InputError('syntax', 'there is nothing to read; expected a state, moves or a commands file');
  if (isCommandsFile(lines)) {
    if (options.size === undefined) return gameFromRun(text, options);
    throw new InputError('ambiguous', 'a commands file gives its own size; expected no other');
  }
  const state = readState(text, lines, options);
  if (state) return newGame(state, options);
  return newGame(cubeAfter(text, options).cube, options);
}
