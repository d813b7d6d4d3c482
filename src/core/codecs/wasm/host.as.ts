/** Copies the next input bytes to `address`. Returns how many: fewer than `size` at the end. */
export declare function pull(address: usize, size: u32): u32;

/** Appends `size` bytes at `address` to the output. */
export declare function push(address: usize, size: u32): void;

/** Appends them to the deflate blocks. */
export declare function pushBlock(address: usize, size: u32): void;
