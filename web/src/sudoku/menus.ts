import { BookOpen, BookText, Camera, Newspaper, PencilRuler, Plus, Printer, SquarePen } from 'lucide-preact';
import { dailyOffer } from '../game/daily.js';
import { showDialog } from '../game/frame.js';
import type { Menus } from '../game/purposes.js';
import { onceLoaded } from '../shell/notices.js';
import { askExplanation } from './advice.js';
import { editClues } from './diagnosis.js';
import { openDraft } from './draft.js';
import { playDaily } from './game.js';
import { NewGameDialog } from './new-game.js';
import { openScanner } from './scanning.js';
import { openSetter } from './setting.js';

export const MENUS: Menus = {
  play: [
    {
      label: 'New game',
      about: 'Classic or a variant, at any level',
      icon: Plus,
      run: () => showDialog(NewGameDialog),
    },
    dailyOffer(playDaily),
  ],
  help: [
    {
      label: 'Scan',
      about: 'With the camera, or from a photo or screenshot',
      icon: Camera,
      run: () => openScanner(),
    },
    {
      label: 'Type in',
      about: 'Copy a printed puzzle, for hints and checks',
      icon: Newspaper,
      run: openDraft,
    },
    { label: 'Edit the clues', about: 'Mend one that was copied wrongly', icon: SquarePen, run: editClues },
  ],
  learn: [
    {
      label: 'Explain',
      about: 'Every step of this puzzle, with its reason',
      icon: BookOpen,
      run: askExplanation,
    },
  ],
  make: [
    {
      label: 'Set a puzzle',
      about: 'Your own clues and rules, checked as you go',
      icon: PencilRuler,
      run: openSetter,
    },
    {
      label: 'Booklet',
      about: 'New puzzles and their answers, as a PDF',
      icon: Printer,
      run: () =>
        onceLoaded('The booklet’s form', import('./booklet.js'), ({ BookletDialog }) =>
          showDialog(BookletDialog),
        ),
    },
    {
      label: 'A whole book',
      about: 'With chapters and contents, ready to print',
      icon: BookText,
      run: () =>
        onceLoaded('The book’s form', import('./book/dialog.js'), ({ BookDialog }) => showDialog(BookDialog)),
    },
  ],
};
