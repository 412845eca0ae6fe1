// The cube as a course exercise: commands.txt in, result.txt out.
import type { Random } from '../../../core/random.js';
import { writeCommand } from '../../../cube/formats/command.js';
import { streamCommands } from '../../../cube/formats/commands-file.js';
import { writeResult } from '../../../cube/formats/result-file.js';
import { randomCommands } from '../../../cube/generate/scramble.js';
import {
  applyCommand,
  type Command,
  isAlongRow,
  revertCommand,
  type Rotate,
} from '../../../cube/model/command.js';
import { Cube, LARGEST_PLAYABLE_SIZE, requireSize } from '../../../cube/model/cube.js';
import { asLines, type Exercise, type Recipe, type Script, type Slip } from '../../exercises/exercise.js';
import { LINE_SLIPS, transposing } from '../../exercises/line-slips.js';

/** The start is the cube's size. */
type CubeScript = Script<number, Command>;
type Turner = (cube: Cube, command: Rotate) => void;

const FACES = [0, 1, 2, 3, 4, 5];
const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;

const rotate = (face: number, index: number, direction: Rotate['direction']): Rotate => ({
  kind: 'rotate',
  face,
  index,
  direction,
});

/** Shuffled, so that no turn is simply undone by the next. */
const everyTurn = (indices: readonly number[], random: Random): Rotate[] =>
  random.shuffle(
    FACES.flatMap((face) => DIRECTIONS.flatMap((way) => indices.map((index) => rotate(face, index, way)))),
  );

const scrambled =
  (size: number, turns: number, shrinks: number) =>
  (random: Random): CubeScript => ({
    start: size,
    commands: [...randomCommands(size, turns, shrinks, random)],
  });

const EDGES: readonly Recipe<number, Command>[] = [
  ['one row', () => ({ start: 3, commands: [rotate(0, 1, 'right')] })],
  ['one column', () => ({ start: 3, commands: [rotate(0, 1, 'up')] })],
  [
    'inner layers, on every face and in every direction',
    (random) => ({ start: 4, commands: everyTurn([1, 2], random) }),
  ],
  [
    'outer layers, on every face and in every direction',
    (random) => ({ start: 3, commands: everyTurn([0, 2], random) }),
  ],
  [
    'one shrink among turns',
    (random) => ({
      start: 4,
      commands: [...randomCommands(4, 8, 0, random), { kind: 'shrink' }, ...randomCommands(3, 4, 0, random)],
    }),
  ],
  ['shrinking down to size 1', scrambled(5, 20, 4)],
  ['a cube of size 1', scrambled(1, 6, 0)],
  ['no commands', scrambled(2, 0, 0)],
  ['indices of two digits', (random) => ({ start: 12, commands: everyTurn([10, 11], random) })],
];

const LARGE: readonly Recipe<number, Command>[] = [
  ['size 20, with 200 turns', scrambled(20, 200, 0)],
  ['size 50, with 1,000 turns and 10 shrinks', scrambled(50, 1000, 10)],
  ['size 100, with 2,000 turns and 5 shrinks', scrambled(100, 2000, 5)],
];

const answerBy =
  (turn: Turner) =>
  ({ start, commands }: CubeScript): string => {
    const cube = new Cube(start);
    for (const command of commands) {
      if (command.kind === 'shrink') cube.shrink();
      else turn(cube, command);
    }
    return [...writeResult(cube)].join('');
  };

function slipsOf(stripsOnly: boolean): Slip<number, Command>[] {
  const turn: Turner = (cube, command) => applyCommand(cube, command, stripsOnly);
  const otherWay = answerBy((cube, command) => applyCommand(cube, command, !stripsOnly));
  return [
    stripsOnly
      ? {
          name: 'face-turned',
          text: 'the adjoining face is turned, and these cases leave it still',
          answer: otherWay,
        }
      : {
          name: 'face-not-turned',
          text: 'the adjoining face is not turned, as with --strips-only',
          answer: otherWay,
        },
    {
      name: 'face-turned-backwards',
      text: 'the adjoining face is turned the wrong way',
      answer: answerBy((cube, command) => {
        revertCommand(cube, command);
        applyCommand(cube, command, true);
        applyCommand(cube, command, true);
      }),
    },
    ...LINE_SLIPS.map(({ name, text, misread }) => ({
      name,
      text,
      answer: answerBy((cube, { face, index, direction }) => {
        const push = misread({ way: direction, index }, cube.size);
        if (push) turn(cube, rotate(face, push.index, push.way));
      }),
    })),
    transposing(answerBy(turn)),
    ...FACES.flatMap((face) =>
      [['row'], ['column'], ['row', 'column']].map((lines) => ({
        name: 'direction-reversed' as const,
        text: `a direction is reversed: ${lines.join('s and ')}s of face ${face} move the wrong way`,
        answer: answerBy((cube, command) => {
          const isReversed =
            command.face === face && lines.includes(isAlongRow(command.direction) ? 'row' : 'column');
          (isReversed ? revertCommand : applyCommand)(cube, command, stripsOnly);
        }),
      })),
    ),
  ];
}

export function cubeExercise(stripsOnly: boolean): Exercise<number, Command> {
  return {
    inputs: ['commands.txt'],
    resultFile: 'result.txt',
    form: {
      kind: 'grid',
      place(row, { length }) {
        const size = length / FACES.length;
        return Number.isInteger(size) ? `face ${Math.floor(row / size)}, row ${row % size}` : `row ${row}`;
      },
    },
    edges: EDGES,
    large: LARGE,
    slips: slipsOf(stripsOnly),
    read([input]) {
      const script = { start: 0, commands: [] as Command[] };
      input.read((source, options) =>
        streamCommands(source, options, (size) => {
          requireSize(size, LARGEST_PLAYABLE_SIZE);
          // Turning a cube finds a command that is off it, with its line.
          const cube = new Cube((script.start = size));
          return (command) => {
            applyCommand(cube, command);
            script.commands.push(command);
          };
        }),
      );
      return script;
    },
    write: ({ start, commands }) => ({
      'commands.txt': asLines([String(start), ...commands.map(writeCommand)]),
    }),
    typed: () => '',
    answer: answerBy((cube, command) => applyCommand(cube, command, stripsOnly)),
  };
}
