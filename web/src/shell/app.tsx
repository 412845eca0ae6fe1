import { signal } from '@preact/signals';
import type { PuzzleName } from 'gridwright';
import { Box, Grid3x3, type LucideIcon, Moon, Repeat, Sun } from 'lucide-preact';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { lastOpen } from '../game/slot.js';
import { MyGames } from '../games/load.js';
import { prepareFor } from '../sudoku/variants.js';
import { IconButton } from '../ui/button.js';
import { isDark, switchTheme } from './appearance.js';
import { Notices, Spoken } from './notice-list.js';
import { reportFailure } from './notices.js';
import { PUZZLES, TITLES } from './puzzles.js';
import { shownPuzzle } from './route.js';

const ICONS: Record<PuzzleName, LucideIcon> = { sudoku: Grid3x3, cube: Box, torus: Repeat };

const MODULES: Record<PuzzleName, () => Promise<{ Screen: ComponentType }>> = {
  async sudoku() {
    await prepareFor(lastOpen('sudoku', 'game')?.text);
    return import('../sudoku/screen.js');
  },
  cube: () => import('../cube/screen.js'),
  torus: () => import('../torus/screen.js'),
};

const screens = signal<Partial<Record<PuzzleName, ComponentType>>>({});

async function load(puzzle: PuzzleName): Promise<void> {
  try {
    const { Screen } = await MODULES[puzzle]();
    screens.value = { ...screens.value, [puzzle]: Screen };
  } catch (error) {
    reportFailure(`${TITLES[puzzle]} could not be loaded`, error, {
      label: 'Reload',
      run: () => location.reload(),
    });
  }
}

function tabOf(puzzle: PuzzleName): JSX.Element {
  const Icon = ICONS[puzzle];
  return (
    <a
      key={puzzle}
      class="inline"
      href={`#/${puzzle}`}
      aria-current={puzzle === shownPuzzle.value ? 'page' : undefined}
    >
      <Icon aria-hidden="true" />
      {TITLES[puzzle]}
    </a>
  );
}

export function App(): JSX.Element {
  const puzzle = shownPuzzle.value;
  const Screen = screens.value[puzzle];
  useEffect(() => void load(puzzle), [puzzle]);
  return (
    <>
      <header class="masthead">
        <span class="inline brand">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>gridwright</span>
        </span>
        <nav class="tabs" aria-label="Puzzles">
          {PUZZLES.map(tabOf)}
        </nav>
        <IconButton
          label={isDark.value ? 'Light theme' : 'Dark theme'}
          icon={isDark.value ? Sun : Moon}
          look="quiet"
          onClick={switchTheme}
        />
      </header>
      <main>
        <h1 class="unseen">{TITLES[puzzle]}</h1>
        {Screen ? <Screen /> : <Notices />}
      </main>
      <MyGames />
      <Spoken />
    </>
  );
}
