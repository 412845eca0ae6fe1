// Taking in what the player pastes, drops or chooses.
import { isPicture, picturesPasted } from '../scan/files.js';
import { notify, reportFailure } from '../shell/notices.js';
import { openMyGames, openSavedGame } from '../shell/route.js';
import { useWindowEvent } from '../ui/events.js';
import { isTyping } from '../ui/keys.js';
import { textOf } from './files.js';
import { closeDialog } from './frame.js';
import { gameLinkedIn } from './link.js';

/** How a screen reads what is not a saved game. */
export interface Reader {
  /** Gives false if it is cancelled. Throws, changing nothing, if the text cannot be used. */
  read(text: string): Promise<boolean>;
  /** Takes pictures of the puzzle, at least one. */
  readonly scan?: (pictures: File[]) => void;
}

/** A reader, with what **Open** says of it. */
export interface Importer extends Reader {
  /** What may be pasted, as a sentence. */
  readonly accepts: string;
  readonly example: string;
}

const ALL_GAMES = /^\s*\{\s*"format"\s*:\s*"gridwright-games"/;
const SAVED_GAME = /^\s*\{.*"format"\s*:\s*"gridwright/s;
const ADDRESS = /https?:\/\/\S*[^\s.,!>"]/g;

/** A link is often copied with the words round it. */
async function readAmongWords(reader: Reader, text: string): Promise<boolean> {
  try {
    return await reader.read(text);
  } catch (error) {
    const addresses = text.match(ADDRESS);
    if (addresses?.length !== 1 || addresses[0] === text.trim()) throw error;
    return reader.read(addresses[0]).catch(() => Promise.reject(error as Error));
  }
}

/** An export, a saved game or its link opens wherever it belongs. Any other text is the reader's. */
export async function take(reader: Reader, text: string): Promise<boolean> {
  if (ALL_GAMES.test(text)) {
    notify((await import('../games/backup.js')).importAll(text));
    openMyGames();
    return true;
  }
  const saved = SAVED_GAME.test(text) ? text : await gameLinkedIn(text);
  if (saved === undefined) return readAmongWords(reader, text);
  openSavedGame(saved);
  return true;
}

/** Gives false if there is no picture among the files, or the screen has no scanner. */
export function importPictures({ scan }: Reader, files: Iterable<File>): boolean {
  const pictures = [...files].filter(isPicture);
  if (!scan || pictures.length === 0) return false;
  scan(pictures);
  return true;
}

function importFiles(reader: Reader, files: readonly File[]): void {
  if (importPictures(reader, files)) return;
  textOf(files[0])
    .then((text) => take(reader, text))
    .catch((error: unknown) => reportFailure(`${files[0].name} could not be opened`, error));
}

/** Takes whatever is pasted or dropped on the page. `confirm`, if it is given, gets text in the reader's place. */
export function useIntake(reader: Reader, confirm?: (text: string) => void): void {
  const receive = (event: Event, files: readonly File[], text = ''): void => {
    if (files.length === 0 && (text === '' || isTyping(event))) return;
    // The browser would leave the page for a dropped file, and paste text a second time in a dialog's field.
    event.preventDefault();
    if (files.length > 0) importFiles(reader, files);
    else if (confirm) confirm(text);
    else take(reader, text).catch((error: unknown) => reportFailure('The text could not be read', error));
  };
  useWindowEvent('paste', (event) => {
    const { clipboardData } = event;
    if (clipboardData) receive(event, picturesPasted(clipboardData), clipboardData.getData('text'));
  });
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 || !isTyping(event)) closeDialog();
    receive(event, files, event.dataTransfer?.getData('text'));
  });
}
