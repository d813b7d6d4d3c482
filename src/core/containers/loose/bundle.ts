/**
 * Files that belong to no archive are opened as one Blob that joins them, which copies nothing:
 * the magic, the length of an index, the index as JSON, then each file's bytes.
 */
export const MAGIC = 'RELIQUARY LOOSE\0';

export type Index = [path: string, size: number][];

export function bundleOf(files: readonly { path: string; file: Blob }[]): Blob {
  const index = new Blob([JSON.stringify(files.map(({ path, file }) => [path, file.size]) satisfies Index)]);
  return new Blob([MAGIC, Uint32Array.of(index.size), index, ...files.map(({ file }) => file)]);
}
