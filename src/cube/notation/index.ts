export type { Algorithm } from './algorithm.js';
export { apply } from './apply.js';
export { describeTurn } from './describe.js';
export { type AlgorithmOptions, type NotationOptions, parseAlgorithm } from './parse.js';
export { type FaceFamily, type Family, type Turn, writeTurn } from './turn.js';
