import { Background } from '../work/background.js';
import type { Api } from './worker.js';

export const spawn = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const solver = new Background<Api>(spawn);
