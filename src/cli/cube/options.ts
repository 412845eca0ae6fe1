import type { Options } from '../verb.js';

export const STRIPS_ONLY_OPTION = {
  'strips-only': { help: 'leave the face still when its outer layer turns, as older programs do' },
} satisfies Options;
