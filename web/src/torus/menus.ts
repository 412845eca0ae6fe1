import { FileOutput, GraduationCap, Plus } from 'lucide-preact';
import { dailyOffer } from '../game/daily.js';
import { showDialog } from '../game/frame.js';
import type { Menus } from '../game/purposes.js';
import { ExportDialog } from './export-dialog.js';
import { isTeaching } from './extras.js';
import { SizeDialog } from './size-dialog.js';
import { playDaily } from './start.js';

export const MENUS: Menus = {
  play: [
    {
      label: 'New game',
      about: 'Any size, in numbers or letters',
      icon: Plus,
      run: () => showDialog(SizeDialog),
    },
    dailyOffer(playDaily),
  ],
  help: [],
  learn: [
    {
      label: 'Teach me',
      about: 'Solve this board as players do',
      icon: GraduationCap,
      run: () => (isTeaching.value = true),
    },
  ],
  make: [
    {
      label: 'Export',
      about: 'A picture, a run file or a line of text',
      icon: FileOutput,
      run: () => showDialog(ExportDialog),
    },
  ],
};
