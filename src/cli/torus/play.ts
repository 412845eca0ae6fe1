import { commandsIn, type Game } from '../../core/game.js';
import { InputError } from '../../core/input-error.js';
import { counted, listed, quote } from '../../core/text/wording.js';
import { writeResult } from '../../torus/formats/rows.js';
import { generate } from '../../torus/generate/generate.js';
import { type NotationOptions, requireFewShifts, writeMoves } from '../../torus/formats/notation.js';
import { readRuns, type RunOptions } from '../../torus/formats/run-file.js';
import { METHOD_NAMES, type MethodName, type MethodStage } from '../../torus/methods/stage.js';
import { streamSolution } from '../../torus/solver/solve.js';
import { type GoalOptions, goalRanks } from '../../torus/model/goal.js';
import { isMeantAsMove, readMove, readMoves } from '../../torus/formats/moves.js';
import type { Move } from '../../torus/model/move.js';
import { type HintResult, hint, type HintStep } from '../../torus/play/hint.js';
import { gameFromRun, goalOf, loadGame, newGame } from '../../torus/play/rules.js';
import { requireFewTiles, type Torus } from '../../torus/model/torus.js';
import { columns } from '../help.js';
import { Input } from '../input.js';
import { clearProgress } from '../messages.js';
import { openGame, refuseWithInput } from '../open-game.js';
import { type Command, play, type Prompt } from '../prompt.js';
import { SEED_OPTION, seedOf } from '../seed.js';
import { TABLES } from '../tables.js';
import { attemptOf, compareAttempt } from './common/attempt.js';
import { refusingPath } from './common/boards.js';
import { displayTorus } from './common/display.js';
import { movesOf, wordsOf } from './common/lesson.js';
import {
  GOAL_OPTION,
  goalOption,
  NOTATION_OPTION,
  notationOption,
  SIZE_OPTION,
  sizeOption,
} from './common/options.js';
import type { Call, Verb } from '../verb.js';

/** A longer hint is only a line of moves, to paste. */
const MOST_STEPS_IN_WORDS = 8;
/** Moves that are wider than this go under their words. */
const WIDEST_MOVES = 24;
const HUMAN_OFFER = 'To solve it as players do, in explained stages, type hint human.';

function stageLines(stage: MethodStage, notation: NotationOptions): string[] {
  const rows = stage.parts.map((part) => [movesOf(part, notation).join('; '), part.text] as const);
  const isNarrow = rows.every(([moves]) => moves.length <= WIDEST_MOVES);
  return [
    `${stage.title}:`,
    ...wordsOf(stage),
    ...(isNarrow ? columns(rows) : rows.flatMap(([moves, text]) => [`  ${text}`, `    ${moves}`])),
  ];
}

function hintLines({ reason, steps, remaining, stage }: HintResult, notation: NotationOptions): string[] {
  if (reason !== null) return [`Shifting cannot solve this board: ${reason}.`];
  if (steps.length === 0) return ['The board is already solved.'];
  const spell = (moves: readonly HintStep[]): string =>
    [
      ...writeMoves(
        moves.map(({ move }) => readMove(move)),
        notation,
      ),
    ].join('; ');
  const inWords = steps.length > MOST_STEPS_IN_WORDS ? [] : steps;
  return [
    `Hint: ${spell(steps)}`,
    ...(stage
      ? stageLines(stage, notation)
      : columns(inWords.map((step) => [spell([step]), step.text] as const))),
    `This solution has ${counted(remaining, 'move')} to go.`,
  ];
}

/** The method that is typed at the prompt. `short` is none. */
function methodNamed(typed: string): MethodName | undefined {
  const method = METHOD_NAMES.find((name) => name === typed.toLowerCase());
  if (method || typed.toLowerCase() === 'short') return method;
  const expected = listed([...METHOD_NAMES, 'short'], 'or');
  throw new InputError('range', `${quote(typed)} is not a method; expected ${expected}`);
}

function hintCommand(given: MethodName | undefined, notation: NotationOptions): Command<Torus, Move> {
  let previous: HintResult | undefined;
  let method = given;
  return {
    usage: 'hint [human|short]',
    help: 'show the next moves; with human, stages as players solve it from then on',
    run({ state, rules }, typed) {
      const chosen = typed === '' ? method : methodNamed(typed);
      const isFirst = !previous && typed === '' && !chosen;
      previous = hint(state, { ...goalOf(rules.options), method: chosen, previous, ...TABLES });
      method = chosen;
      const lines = hintLines(previous, notation);
      return isFirst && previous.remaining > 1 ? [...lines, HUMAN_OFFER] : lines;
    },
  };
}

/** What changes at the prompt with loopover.xyz's notation. */
const SLIDING: Partial<Prompt<Torus, Move>> = {
  moveHelp: [
    ['2R0', 'slide row 0 two places right, and -2R0 left'],
    ['2C0', 'slide column 0 two places down, and -2C0 up'],
  ],
  isMove: (line) => isMeantAsMove(line) || /^[-+]?\d*[rc]\d/i.test(line),
  readStep(line, board) {
    const moves: Move[] = [];
    for (const command of commandsIn(line))
      readMoves(
        command,
        board,
        (move, times) => moves.push(...new Array<Move>(times).fill(move)),
        'loopover',
      );
    return moves;
  },
};

const PROMPT: Omit<Prompt<Torus, Move>, 'commands'> = {
  moveHelp: [
    ['L I', 'shift row I left, counted from 0'],
    ['R I', 'shift row I right'],
    ['U I', 'shift column I up'],
    ['D I', 'shift column I down'],
  ],
  isMove: isMeantAsMove,
  report: (game) => (game.solved ? [`Solved in ${counted(game.position, 'step')}!`] : []),
  plain: (board) => [...writeResult(board)].join('').trimEnd(),
  display(board, colours, game) {
    const [ranks, goal] = [board.ranks(), goalRanks(board, goalOf(game.rules.options))];
    return displayTorus(board, {
      index: colours.dim,
      tile: (text, cell) => (ranks[cell] === goal[cell] ? colours.bold(colours.green(text)) : text),
    });
  },
};

interface Opened {
  readonly game: Game<Torus, Move>;
  /** What the player is told first. */
  readonly introduction?: string[];
}

/** Of the solves that loopover.xyz exported, the latest opens unless `--solve` picks another. */
function openRun(call: Call, text: string, options: RunOptions & GoalOptions): Opened {
  const runs = Array.from(
    readRuns(text, options, (_, { length }) => {
      if (options.notation === 'loopover') requireFewShifts(length);
    }),
  );
  if (!runs.some(({ value }) => value?.recording))
    return plainGame(call, gameFromRun(text, { ...options, onTitle: undefined }));
  const number = call.number('solve', 1, runs.length) ?? runs.length;
  const { value: run, error } = runs[number - 1];
  if (error) throw error;
  const ours = streamSolution(run.start, { goal: options.goal, ...TABLES });
  clearProgress();
  const introduction = [
    ...(runs.length > 1 ? [`This is solve ${number} of ${runs.length}; --solve N opens another.`] : []),
    ...(ours.solvable ? [compareAttempt(attemptOf(run, options), ours)] : []),
    'The board is at its end; back and forward step through it.',
  ];
  return { game: gameFromRun(text, { ...options, index: number - 1 }), introduction };
}

function plainGame(call: Call, game: Game<Torus, Move>): Opened {
  if (!call.has('solve')) return { game };
  throw new InputError(
    'ambiguous',
    '--solve picks one of many solves; expected a file that loopover.xyz exported',
  );
}

function open(call: Call): Opened {
  const goal = goalOption(call);
  if (call.inputs.length === 0)
    return plainGame(
      call,
      newGame(generate({ ...sizeOption(call), ...goal, seed: seedOf(call) }).board, goal),
    );
  refuseWithInput(call, 'size', 'seed');
  const input = new Input(call.inputs[0]);
  input.read(refusingPath);
  return openGame(
    input,
    (saved) => plainGame(call, loadGame(saved)),
    (text, options) => openRun(call, text, { ...options, ...goal, ...notationOption(call) }),
  );
}

export const verb: Verb = {
  summary: 'Play at a prompt, with history',
  inputs: '[INPUT]',
  details: `INPUT is a board, a run file, a saved game or the solves that loopover.xyz exports.
With none, the board is scrambled.`,
  options: {
    ...SIZE_OPTION,
    ...SEED_OPTION,
    ...GOAL_OPTION,
    ...NOTATION_OPTION,
    method: { value: 'METHOD', help: 'human: let hints follow the stages in which players solve it' },
    solve: {
      value: 'N',
      help: "which of loopover.xyz's exported solves to open, from 1 (default: the last)",
    },
  },
  examples: ['torus play --size 3x4', 'torus play DC/BA', 'torus play examples/loopover.json --solve 1'],
  run(call) {
    const notation = notationOption(call);
    const method = call.choice('method', METHOD_NAMES);
    let opened: Opened | undefined;
    const prompt: Prompt<Torus, Move> = {
      ...PROMPT,
      ...(notation.notation === 'loopover' && SLIDING),
      commands: [hintCommand(method, notation)],
      introduce: () => opened?.introduction ?? [],
    };
    return play(prompt, () => {
      opened = open(call);
      if (method) requireFewTiles(opened.game.state, 'solving by a method');
      return opened.game;
    });
  },
};
