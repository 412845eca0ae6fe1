// The way in to the scanner, whose code is loaded when it is first wanted.
import { onceLoaded } from '../shell/notices.js';

export function openScanner(files: readonly File[] = []): void {
  onceLoaded('The scanner', import('./scan/dialog.js'), ({ showScanner }) => showScanner(files));
}
