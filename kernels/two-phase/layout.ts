// Where everything lies in memory. The tables come first, and every thread reads them; each thread then has a
// workspace of its own. src/cube/solver/3x3/small-tables.ts fills the small tables, and says what they hold.

/** The kernel numbers face turns from 1, so that 0 can be the move that does nothing, and end a path. */
export const STAY = 0;
export const MOVES = 19;
export const SYMMETRIES = 16;
export const FLIP_BITS = 11;
export const FLIPS = 1 << FLIP_BITS;
export const TWISTS = 2187;
export const SLICES = 495;

/** Symmetry sorts the twists into classes, and each class has a block of every slice and flip. */
export const BLOCKS = 168;
export const BLOCK_COSETS = SLICES * FLIPS;
export const COSETS = BLOCKS * BLOCK_COSETS;

/** The longest ending that is stored, and how many there are of that length or less. */
export const ENDING = 7;
export const ENDING_COUNT = 2_070_817;
/** Endings are filed by their coset, this many bits of cosets to a bucket. */
export const BUCKET_BITS = 8;
export const BUCKETS = COSETS >> BUCKET_BITS;

/** The greatest distance that phase two has a filter for. */
export const NEAR = 9;
export const CORNER_CLASSES = 2768;
/** Three edges of the slice fix its order, and take two bits each. */
export const SLICE_ORDERS = 64;
export const LONGEST_PHASE_ONE = 19;
export const LONGEST_PHASE_TWO = 16;

export const PIECES_BYTES = 32;
export const CUBE_BYTES = 64;

// The small tables.
export const TURNED: usize = 0;
export const SYMMETRY_PIECES: usize = TURNED + MOVES * CUBE_BYTES;
export const FOLLOWERS: usize = SYMMETRY_PIECES + SYMMETRIES * 2 * PIECES_BYTES;
export const PRECEDERS: usize = FOLLOWERS + 4 * MOVES;
export const ON_AXIS: usize = PRECEDERS + 4 * MOVES;
export const ON_FACE: usize = ON_AXIS + 4 * MOVES;
export const TWIST_MEMBERS: usize = ON_FACE + 4 * MOVES;
export const SLICE_IMAGES: usize = TWIST_MEMBERS + 4 * TWISTS * MOVES;
export const FLIP_IMAGES: usize = SLICE_IMAGES + 4 * SLICES * SYMMETRIES;
export const TWIST_MOVES: usize = FLIP_IMAGES + 2 * FLIPS * SYMMETRIES;
export const FLIP_MOVES: usize = TWIST_MOVES + 2 * TWISTS * MOVES;
export const SLICE_MOVES: usize = FLIP_MOVES + 2 * FLIPS * MOVES;
export const LEADERS: usize = SLICE_MOVES + 2 * SLICES * MOVES;
export const SLICE_RANKS: usize = LEADERS + 2 * BLOCKS;
export const FIRST_FOUR_RANKS: usize = SLICE_RANKS + 2 * 4096;
export const LAST_FOUR_RANKS: usize = FIRST_FOUR_RANKS + 2 * 4096;
export const MOVE_IMAGES: usize = LAST_FOUR_RANKS + 4096;
export const INVERSE_MOVES: usize = MOVE_IMAGES + SYMMETRIES * MOVES;
export const INVERSE_SYMMETRIES: usize = INVERSE_MOVES + MOVES;

// The tables that the kernel builds.
export const CORNER_MEMBERS: usize = (INVERSE_SYMMETRIES + SYMMETRIES + 63) & ~63;
export const CORNER_DISTANCES: usize = CORNER_MEMBERS + 4 * 40_320;
export const BOUNDS: usize = CORNER_DISTANCES + CORNER_CLASSES;
export const BUCKET_MARKS: usize = BOUNDS + CORNER_CLASSES * SLICE_ORDERS;
export const BUCKET_STARTS: usize = BUCKET_MARKS + 4 * BUCKETS;
export const ENDINGS: usize = BUCKET_STARTS + 4 * BUCKETS + 8;
export const FILTERS: usize = ENDINGS + 8 * (ENDING_COUNT + 1);
/** A few cubes are solved sooner without the last filter and the sieve, so those are filled later. */
export const DEEP_TABLES: usize = FILTERS + 4 * ((1 << (2 * NEAR + 2)) / 3);
export const SIEVE: usize = (DEEP_TABLES + (4 << (2 * NEAR + 2)) + 63) & ~63;
export const TABLES_END: usize = SIEVE + COSETS / 8;

/** How many nodes go through a table together. */
export const BATCH = 64;
export const NODE_BYTES = 32;
export const PROBE_BYTES = 8;

// A workspace. The caller writes the six views of a cube, and reads the solution.
export const VIEWS: usize = 0;
export const SOLUTION: usize = VIEWS + 6 * CUBE_BYTES;
export const SCRATCH: usize = SOLUTION + 64;
export const CANDIDATE: usize = SCRATCH + 2 * PIECES_BYTES;
export const FOLLOWED: usize = CANDIDATE + 2 * PIECES_BYTES;
export const STARTS: usize = FOLLOWED + 2 * PIECES_BYTES;
export const CHILDREN: usize = STARTS + (LONGEST_PHASE_ONE + 1) * CUBE_BYTES;
export const HASHES: usize = CHILDREN + (LONGEST_PHASE_TWO + 2) * PIECES_BYTES;
/** There is room for every image of the positions two moves on. */
export const QUEUE_LENGTHS: usize = HASHES + 8 * 100 * SYMMETRIES;
export const QUEUES: usize = QUEUE_LENGTHS + 128;
export const PROBES: usize = QUEUES + (LONGEST_PHASE_ONE - ENDING) * BATCH * NODE_BYTES;
export const FLIP_SOURCES: usize = PROBES + 2 * (BATCH * MOVES + 1) * PROBE_BYTES;
export const SLICE_SOURCES: usize = FLIP_SOURCES + 2 * FLIPS;
export const WORKSPACE_BYTES = i32(SLICE_SOURCES + 4 * SLICES + 63) & ~63;

// After the tables: three words that the threads share, their workspaces, and the large table if it is used.
const MOST_THREADS = 256;
export const THREAD_COUNT: usize = (TABLES_END + 63) & ~63;
export const NEXT_BLOCK: usize = THREAD_COUNT + 4;
/** 1 once the deep tables are filled. */
export const IS_DEEP: usize = THREAD_COUNT + 8;
const WORKSPACES: usize = THREAD_COUNT + 64;
export const GUIDE: usize = WORKSPACES + MOST_THREADS * WORKSPACE_BYTES;
/** The large table ends with one more filter. */
export const LARGE_FILTER: usize = GUIDE + 4 * COSETS;
export const GUIDE_END: usize = LARGE_FILTER + (4 << (2 * NEAR + 4));

/** The start of this instance's workspace. */
export let workspace: usize = 0;

export function useWorkspace(thread: i32): usize {
  return (workspace = WORKSPACES + thread * WORKSPACE_BYTES);
}
