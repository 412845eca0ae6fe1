// The torus as a course exercise: a run file's name in, the final board out.
import type { Random } from '../../../core/random.js';
import { onlyEntry } from '../../../core/text/lines.js';
import { A_BOARD } from '../../../torus/formats/read.js';
import { writeResult } from '../../../torus/formats/rows.js';
import { readRuns } from '../../../torus/formats/run-file.js';
import { writeRun } from '../../../torus/formats/write.js';
import { ascendingBoard, randomBoard, randomMoves } from '../../../torus/generate/scramble.js';
import { applyMove, type Move, WAYS } from '../../../torus/model/move.js';
import type { Shape, Torus } from '../../../torus/model/torus.js';
import type { Exercise, Recipe, Script, Slip } from '../../exercises/exercise.js';
import { LINE_SLIPS, transposing } from '../../exercises/line-slips.js';

type TorusScript = Script<Torus, Move>;

const DIRECTIONS = { left: 'L', right: 'R', up: 'U', down: 'D' } as const;

const linesFor = ({ rows, columns }: Shape, direction: Move['direction']): number =>
  direction === 'L' || direction === 'R' ? rows : columns;

const repeated = (direction: Move['direction'], index: number, length: number): Move[] =>
  Array.from({ length }, () => ({ direction, index }));

const oneMove = (direction: Move['direction']) => (): TorusScript => ({
  start: ascendingBoard({ rows: 3, columns: 3 }),
  commands: [{ direction, index: 1 }],
});

const shuffled =
  (rows: number, columns: number, moves: (shape: Shape, random: Random) => Iterable<Move>) =>
  (random: Random): TorusScript => {
    const start = randomBoard(ascendingBoard({ rows, columns }), random);
    return { start, commands: [...moves(start, random)] };
  };

const some = (count: number) => (shape: Shape, random: Random) => randomMoves(shape, count, random);

const everyMove = (shape: Shape, random: Random): Move[] =>
  random.shuffle(
    Object.values(DIRECTIONS).flatMap((direction) =>
      Array.from({ length: linesFor(shape, direction) }, (_, index) => ({ direction, index })),
    ),
  );

const EDGES: readonly Recipe<Torus, Move>[] = [
  ['one row', oneMove('L')],
  ['one column', oneMove('D')],
  ['every row and column, in both directions', shuffled(3, 3, everyMove)],
  [
    'the outer rows and columns, wrapped more than once round',
    shuffled(4, 4, () => [
      ...repeated('L', 0, 5),
      ...repeated('U', 3, 5),
      ...repeated('R', 3, 5),
      ...repeated('D', 0, 5),
    ]),
  ],
  ['a wide board', shuffled(3, 5, everyMove)],
  ['a tall board', shuffled(5, 3, everyMove)],
  ['the smallest board', shuffled(2, 2, some(5))],
  ['no moves', shuffled(3, 3, some(0))],
  ['indices of two digits', shuffled(12, 12, everyMove)],
];

const LARGE: readonly Recipe<Torus, Move>[] = [
  ['20×20, with 200 moves', shuffled(20, 20, some(200))],
  ['30×50, with 1,000 moves', shuffled(30, 50, some(1000))],
  ['100×100, with 2,000 moves', shuffled(100, 100, some(2000))],
];

function answer({ start, commands }: TorusScript): string {
  const board = start.clone();
  for (const move of commands) applyMove(board, move);
  return [...writeResult(board)].join('');
}

export const torusExercise: Exercise<Torus, Move> = {
  inputs: ['run.txt'],
  form: { kind: 'grid', place: (row) => `row ${row}` },
  edges: EDGES,
  large: LARGE,
  slips: [
    ...LINE_SLIPS.map(({ name, text, misread }): Slip<Torus, Move> => ({
      name,
      text,
      answer: ({ start, commands }) =>
        answer({
          start,
          commands: commands.flatMap(({ direction, index }) => {
            const push = misread({ way: WAYS[direction], index }, linesFor(start, direction));
            return push ? { direction: DIRECTIONS[push.way], index: push.index } : [];
          }),
        }),
    })),
    transposing(answer),
  ],
  read([input]) {
    const commands: Move[] = [];
    const { start } = input.read((source, options) =>
      onlyEntry(
        readRuns(source, options, (move) => commands.push(move)),
        A_BOARD,
      ),
    );
    return { start, commands };
  },
  write: ({ start, commands }) => ({ 'run.txt': `${[...writeRun(start, commands)].join('')}\n` }),
  typed: () => 'run.txt\n',
  answer,
};
