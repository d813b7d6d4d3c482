import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  fstatSync,
  futimesSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lengthWithin, type ByteSource } from '../core/base/source';
import type { DiskFile } from '../core/base/native';
import { fail } from '../core/base/problems';
import { words as baseWords } from '../core/base/words';

/** Without the device, on which `stat` and `fstat` disagree in some Node versions for Windows. */
const versionOf = ({ ino, size, mtimeNs }: BigIntStats): string => `${ino}:${size}:${mtimeNs}`;

/** The same for every path and link that leads to one file. Undefined where there is none. */
export function fileIdentity(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export function diskFile(path: string): DiskFile & { kind: 'disk'; modified: number } {
  const stats = statSync(path, { bigint: true });
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  return {
    kind: 'disk',
    path,
    size: Number(stats.size),
    version: versionOf(stats),
    modified: Number(stats.mtimeMs),
  };
}

const BREATH_MS = 50;
let breathedAt = 0;

/** Reading and writing block the thread, so a long copy has to stop now and then to hear Ctrl+C. */
async function breathe(): Promise<void> {
  if (performance.now() - breathedAt < BREATH_MS) return;
  await new Promise(setImmediate);
  breathedAt = performance.now();
}

/** Opens the file anew for each read, since a folder can hold more files than a process may keep open. */
export function readDisk({ path, size, version }: DiskFile): ByteSource {
  return {
    size,
    async read(offset, wanted) {
      await breathe();
      const bytes = new Uint8Array(lengthWithin(size, offset, wanted));
      const file = openSync(path, 'r');
      try {
        const isShort = readSync(file, bytes, 0, bytes.length, offset) < bytes.length;
        return isShort || versionOf(fstatSync(file, { bigint: true })) !== version
          ? fail(baseWords.sourceChanged)
          : bytes;
      } finally {
        closeSync(file);
      }
    },
  };
}

export const fileSource = (path: string): ByteSource => readDisk(diskFile(path));

/** Where writing to `path` would arrive, through any links and folders that have yet to be made. */
function realPathOf(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  const joined = join(realPathOf(dirname(path)), basename(path));
  return existsSync(joined) ? realpathSync.native(joined) : joined;
}

/** The one path by which an output is checked and written. Only a plain file may stand there. */
export function outputPathOf(path: string): string {
  if (path.endsWith('/') || path.endsWith(sep)) throw new Error(`${path} is a folder, not a file.`);
  const real = realPathOf(path);
  const stats = lstatSync(real, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) throw new Error(`${path} is a link that leads nowhere.`);
  if (stats && !stats.isFile())
    throw new Error(`${path} is ${stats.isDirectory() ? 'a folder' : 'a device or a pipe'}, not a file.`);
  return real;
}

/** Windows refuses to make a drive's root, even though it is there. */
export function makeFolder(path: string): void {
  if (!existsSync(path) || !statSync(path).isDirectory()) mkdirSync(path, { recursive: true });
}

/** Imports ignore such names. */
const TEMPORARY = `_reliquary-${process.pid}-`;

const THREAD_TAG = `${Math.random().toString(36).slice(2, 10)}-`;
let temporaryCount = 0;

export function removeTemporaries(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (name.startsWith(TEMPORARY)) rmSync(join(folder, name), { force: true });
}

const HELD_ERRORS = process.platform === 'win32' ? ['EPERM', 'EBUSY', 'EACCES'] : [];
/** About ten seconds in all. */
const PAUSES_MS = [10, 30, 100, 300, ...Array<number>(10).fill(1000)];

/** A folder or a read-only file gives the same errors as a file that is held, but waiting does not help. */
function isReplaceable(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return !stats || (!stats.isDirectory() && (stats.mode & 0o200) !== 0);
}

/** On Windows, a virus scanner holds a new file for a moment, and it cannot be renamed until then. */
async function renameOnceFree(from: string, to: string): Promise<void> {
  for (const wait of PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!HELD_ERRORS.includes((error as NodeJS.ErrnoException).code!) || !isReplaceable(to)) throw error;
    }
    await pause(wait);
  }
  renameSync(from, to);
}

/** The file appears under its name only once `fill` has finished. */
export async function writeAtomically(
  path: string,
  fill: (append: (bytes: Uint8Array) => Promise<void>, temporaryPath: string) => Promise<void>,
  modified?: number,
): Promise<void> {
  const temporary = `${dirname(path)}${sep}${TEMPORARY}${THREAD_TAG}${temporaryCount++}.tmp`;
  const file = openSync(temporary, 'wx');
  try {
    try {
      await fill((bytes) => (writeFileSync(file, bytes), breathe()), temporary);
      if (modified !== undefined) futimesSync(file, Date.now() / 1000, new Date(modified));
    } finally {
      closeSync(file);
    }
    await renameOnceFree(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
