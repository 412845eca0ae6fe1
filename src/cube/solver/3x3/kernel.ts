// This thread's instance of kernels/two-phase.ts, on tables that are shared, read or built.
import { fillTable, isBig } from '../../../core/big-tables.js';
import type { CrewOptions } from '../../../core/crew.js';
import { InputError } from '../../../core/input-error.js';
import { compileKernel, sharedMemory } from '../../../core/kernel.js';
import { shareWork } from '../../../core/share-work.js';
import type { TableOptions } from '../../../core/tables.js';
import { fallback, WASM } from '../../../generated/two-phase.js';
import type { Exports, Kernel, SmallTables } from './exports.js';
import { smallTables } from './small-tables.js';

const USUAL = { name: 'cube-3x3x3-two-phase-v3', title: 'the 3×3×3 tables' };
const DEEP = { name: 'cube-3x3x3-two-phase-deep-v1', title: 'the deeper 3×3×3 tables' };
const LARGE = { name: 'cube-3x3x3-two-phase-large-v2', title: 'the large 3×3×3 table' };

export interface KernelOptions extends TableOptions, CrewOptions {
  readonly largeTables?: boolean;
}

function forEachBlock(exports: Exports, fill: (block: number) => void): void {
  for (let block = 0; block < exports.BLOCKS.value; block++) fill(block);
}

function buildUsual(exports: Exports, bytes: Uint8Array): void {
  for (const [name, table] of Object.entries(smallTables()))
    bytes.set(new Uint8Array(table.buffer), exports[name as keyof SmallTables].value);
  exports.fillCorners();
  exports.fillFilters(exports.NEAR.value - 1);
  for (let length = 0; length <= exports.ENDING.value; length++)
    forEachBlock(exports, exports.listEndings.bind(null, length));
  forEachBlock(exports, exports.fileEndings);
}

function buildDeep(exports: Exports): void {
  exports.fillFilters(exports.NEAR.value);
  forEachBlock(exports, exports.fillSieve);
}

/** Gives the instance a workspace of its own. The first on this memory fills the tables for all. */
function open(exports: Exports, buffer: ArrayBuffer, options: TableOptions): Kernel {
  const thread = Atomics.add(new Int32Array(buffer, exports.THREAD_COUNT.value, 1), 0, 1);
  const workspace = new Uint8Array(buffer, exports.useWorkspace(thread), exports.WORKSPACE_BYTES.value);
  const isDeep = new Int32Array(buffer, exports.IS_DEEP.value, 1);
  const tables = new Uint8Array(buffer, 0, exports.TABLES_END.value);
  const fill = (
    names: typeof USUAL,
    bytes: Uint8Array,
    options: TableOptions,
    build: typeof buildUsual,
  ): void => {
    fillTable({ ...names, bytes }, options.tables, () => {
      options.onProgress?.({ task: `building ${names.title}`, done: 0, total: 1 });
      build(exports, bytes.fill(0));
    });
  };
  if (thread === 0) fill(USUAL, tables.subarray(0, exports.DEEP_TABLES.value), options, buildUsual);
  const deepen = (options: TableOptions): void => {
    if (thread > 0 || isDeep[0]) return;
    fill(DEEP, tables.subarray(exports.DEEP_TABLES.value), options, buildDeep);
    Atomics.store(isDeep, 0, 1);
  };
  return { exports, workspace, deepen };
}

function openInWebAssembly(module: WebAssembly.Module, options: KernelOptions): Kernel {
  const { tables, crew, onProgress, largeTables } = options;
  const start = (memory: WebAssembly.Memory): Exports =>
    new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as Exports;
  const { GUIDE, GUIDE_END, NEXT_BLOCK, BLOCKS } = start(sharedMemory(0));
  const store = isBig(tables) ? tables : undefined;
  const { name } = largeTables ? LARGE : USUAL;
  const shared = store?.shared(name);
  const memory = shared ?? sharedMemory((largeTables ? GUIDE_END : GUIDE).value);
  const kernel = open(start(memory), memory.buffer, options);
  if (largeTables && !shared) {
    kernel.deepen(options);
    const taken = new Int32Array(memory.buffer, NEXT_BLOCK.value, 1);
    const bytes = new Uint8Array(memory.buffer, GUIDE.value, GUIDE_END.value - GUIDE.value);
    fillTable({ ...LARGE, bytes }, tables, () => {
      shareWork({ module, memory }, 'fillGuide', crew, () => {
        onProgress?.({
          task: `building ${LARGE.title}`,
          done: Math.min(taken[0], BLOCKS.value),
          total: BLOCKS.value,
        });
      });
    });
  }
  if (largeTables) kernel.exports.useGuide();
  store?.share(name, memory);
  return kernel;
}

/** The same kernel as JavaScript. It does without the large table, which changes no answer. */
function openInJavaScript(options: TableOptions): Kernel {
  const start = (buffer: ArrayBuffer): Exports => fallback({ env: { memory: { buffer } } }) as Exports;
  const buffer = new ArrayBuffer(start(new ArrayBuffer(0)).GUIDE.value);
  return open(start(buffer), buffer, options);
}

function openKernel(options: KernelOptions): Kernel {
  const module = compileKernel(WASM);
  try {
    if (module) return openInWebAssembly(module, options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (options.largeTables) throw new InputError('limit', `there is no room in memory for ${LARGE.title}`);
  }
  return openInJavaScript(options);
}

let usual: Kernel | undefined;
let large: Kernel | undefined;

export const kernelFor = (options: KernelOptions): Kernel =>
  options.largeTables ? (large ??= openKernel(options)) : (usual ??= openKernel(options));
