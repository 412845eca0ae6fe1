export { booklet, type BookletOptions } from './booklet.js';
export { type Refusal, refusals } from './refusals.js';
