import { createRequire } from 'node:module';
import { getReady } from './lib/ready.js';

await getReady();
// npm runs scripts in the project's folder, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
if (process.argv.length === 2) process.argv.push('serve');
createRequire(import.meta.url)('../dist/cli/main.cjs');
