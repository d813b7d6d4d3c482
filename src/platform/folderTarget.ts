import { baseName, folderOf } from '../core/base/paths';
import { fail, isAbort, problem, ReliquaryError } from '../core/base/problems';
import { words as baseWords } from '../core/base/words';
import { FileFailure, type ExtractTarget, type OutputFile } from '../core/contracts/extractTarget';
import { words } from './words';

/** Each step of writing a file is a round trip to the browser, which spends most of it waiting. */
const FILES_AT_ONCE = 8;

export interface FolderDestination {
  handle: FileSystemDirectoryHandle;
  overwrite: boolean;
}

function explain(error: unknown): never {
  if (error instanceof ReliquaryError || isAbort(error)) throw error;
  const { name, message } = error as DOMException;
  return name === 'QuotaExceededError'
    ? fail(baseWords.storageFull)
    : fail(baseWords.writeFailed, { detail: message });
}

/** Without its time, any file of that name and size may be the one. */
export type OpenFile = Pick<File, 'name' | 'size'> & { lastModified?: number };

const isSameFile = (file: File, { name, size, lastModified = file.lastModified }: OpenFile): boolean =>
  file.name === name && file.size === size && file.lastModified === lastModified;

/** Writes into a folder that the user picked. `openFiles` are never overwritten. */
export function folderTarget(
  { handle, overwrite }: FolderDestination,
  openFiles: readonly OpenFile[],
): ExtractTarget {
  function finder(create: boolean): (path: string) => Promise<FileSystemDirectoryHandle> {
    const folders = new Map([['', Promise.resolve(handle)]]);
    return function folderAt(path): Promise<FileSystemDirectoryHandle> {
      if (!folders.has(path))
        folders.set(
          path,
          folderAt(folderOf(path)).then((parent) => parent.getDirectoryHandle(baseName(path), { create })),
        );
      return folders.get(path)!;
    };
  }
  // A folder that was not there is looked for only once, however many files go into it.
  const [earlierFolder, madeFolder] = [finder(false), finder(true)];

  async function existingFile(path: string): Promise<File | undefined> {
    try {
      return await (await (await earlierFolder(folderOf(path))).getFileHandle(baseName(path))).getFile();
    } catch {
      return undefined;
    }
  }

  async function write(
    { path, size }: OutputFile,
    chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  ): Promise<void> {
    const existed = overwrite && (await existingFile(path));
    const folder = await madeFolder(folderOf(path)).catch(refuseName);
    const file = await folder.getFileHandle(baseName(path), { create: true }).catch(refuseName);
    let stream: FileSystemWritableFileStream | undefined;
    try {
      stream = await file.createWritable().catch(refuseContent);
      for await (const chunk of chunks) await stream.write(chunk as Uint8Array<ArrayBuffer>);
      await stream.close().catch(refuseContent);
      // A full disk can make a write come back short without an error.
      const found = (await file.getFile()).size;
      if (found !== size) fail(words.shortWrite, { found, expected: size });
    } catch (error) {
      await stream?.abort().catch(() => undefined);
      if (!existed) await folder.removeEntry(baseName(path)).catch(() => undefined);
      explain(error);
    }
  }

  return {
    async exists(path) {
      const file = await existingFile(path);
      return file !== undefined && (!overwrite || openFiles.some((open) => isSameFile(file, open)));
    },
    concurrency: FILES_AT_ONCE,
    add: (file, bytes) => write(file, [bytes]),
    addStream: write,
  };
}

/** Browsers refuse to create some names, such as .dll and .ini files. That is a fault of one file, not of the job. */
function refuseName(error: unknown): never {
  const { name, message } = error as Error;
  if (name !== 'TypeError' && name !== 'TypeMismatchError') explain(error);
  throw new FileFailure(problem(baseWords.writeFailed, { detail: message }));
}

/** The browser's check for dangerous files fails with the error that otherwise means Cancel. */
function refuseContent(error: unknown): never {
  throw isAbort(error) ? new FileFailure(problem(words.blocked)) : error;
}
