import { onceLoaded } from '../shell/notices.js';

/** Fetches the scanner's code, and gives it any pictures that were chosen, dropped or pasted. */
export function openScanner(pictures: readonly File[] = []): void {
  onceLoaded('The scanner', import('./scan/dialog.js'), ({ showScanner }) => showScanner(pictures));
}
