import { closeSync, openSync, renameSync, rmSync, statSync, writeFileSync, type BigIntStats } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lengthWithin, type ByteSource } from '../core/base/source';
import { fail } from '../core/base/problems';

const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;
const versionOf = (stats: BigIntStats): string => `${identityOf(stats)}:${stats.size}:${stats.mtimeNs}`;

/** The same for every path and link that leads to one file. Undefined where there is none. */
export function fileIdentity(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && identityOf(stats);
}

/** Opens the file anew for each read, since a folder can hold more files than a process may keep open. */
export function fileSource(path: string): ByteSource & { modified: number } {
  const first = statSync(path, { bigint: true });
  if (!first.isFile()) throw new Error(`${path} is not a file.`);
  const size = Number(first.size);
  return {
    size,
    modified: Number(first.mtimeMs),
    async read(offset, wanted) {
      const bytes = new Uint8Array(lengthWithin(size, offset, wanted));
      const file = await open(path);
      try {
        const { bytesRead } = await file.read(bytes, 0, bytes.length, offset);
        const changed = versionOf(await file.stat({ bigint: true })) !== versionOf(first);
        return changed || bytesRead < bytes.length ? fail('sourceChanged') : bytes;
      } finally {
        await file.close();
      }
    },
  };
}

/** Imports ignore this name. */
export const temporaryIn = (folder: string): string => join(folder, `_reliquary-${process.pid}.tmp`);

/** The file appears under its name only once `fill` has finished. */
export async function writeAtomically(
  path: string,
  fill: (append: (bytes: Uint8Array) => void, temporaryPath: string) => Promise<void>,
): Promise<void> {
  const temporary = temporaryIn(dirname(path));
  const file = openSync(temporary, 'wx');
  try {
    await fill((bytes) => writeFileSync(file, bytes), temporary).finally(() => closeSync(file));
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
