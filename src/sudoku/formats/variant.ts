// A variant file's object among other JSON. The rules themselves are read in `constraints`.
import { isList, isObject, type JsonObject } from '../../core/text/literals.js';
import { quote } from '../../core/text/wording.js';
import { RULE_TYPES } from '../constraints/catalogue.js';
import { sudokuFrom } from '../constraints/variant-file.js';
import { toRecord, type SudokuRecord } from '../model/position.js';
import { refuseRules, type SudokuReadOptions } from './rule-options.js';

/** Fields that say something about a puzzle, and change nothing in it. */
const REMARKS = /^(?:\$schema|id|name|author|source|date|comment|notes?|difficulty|rating|seed|solution)$/;

const hasKind = (rule: unknown): rule is JsonObject & { kind: string } =>
  isObject(rule) && typeof rule.kind === 'string';

/** An object that only says `"size": 9` beside its clues is a classic puzzle, whose reader takes more spellings. */
export function isVariantFile({ size, clues, regions, grids, rules, ...others }: JsonObject): boolean {
  if (isList(rules) && rules.some((rule) => hasKind(inLowerCase(rule)))) return !('puzzle' in others);
  if (size === undefined || Object.keys(others).some((name) => /^(?:puzzles?|grid|board)$/.test(name)))
    return false;
  if (typeof regions === 'string' || (isList(grids) && /^r\d+c\d+$/i.test(String(grids[0])))) return true;
  if (clues === undefined) return Object.keys(others).every((name) => name === 'title') && !grids;
  if (typeof others.progress === 'string' && /[[{]/.test(others.progress)) return true;
  return typeof clues === 'string' && size !== 9 && !(size === 3 && clues.length >= 81);
}

/** A rule with its fields' names and its keywords, such as `Cage` or `Top`, in lower case. */
function inLowerCase(rule: unknown): unknown {
  if (!isObject(rule)) return rule;
  const plain = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);
  return Object.fromEntries(Object.entries(rule).map(([name, value]) => [name.toLowerCase(), plain(value)]));
}

/** `fields` have their names in lower case. */
export function readVariantFile(fields: JsonObject, options: SudokuReadOptions): SudokuRecord {
  const file = Object.fromEntries(Object.entries(fields).filter(([name]) => !REMARKS.test(name)));
  if (isList(file.rules)) {
    const rules = file.rules.map(inLowerCase);
    const unknown = rules
      .filter(hasKind)
      .filter((rule) => !RULE_TYPES.some(({ kind }) => kind === rule.kind));
    refuseRules(
      unknown.map(({ kind }) => quote(kind)),
      options,
      `one of the kinds ${RULE_TYPES.map(({ kind }) => kind).join(', ')}`,
    );
    const dropped = new Set<unknown>(unknown);
    file.rules = rules.filter((rule) => !dropped.has(rule));
  }
  return toRecord(sudokuFrom(file));
}
