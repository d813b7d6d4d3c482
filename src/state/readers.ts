import type { FileRequest } from '../core/contracts/locate';
import type { ViewKind, ViewOptions, Views } from '../core/contracts/views';
import { ThreadPool } from '../core/threads/pool';
import type { CallOptions } from '../core/threads/protocol';
import type { FileHandle } from '../core/workspace/describing';
import type { PoolApi } from '../workers/poolApi';
import { startPoolWorker } from '../workers/start';
import { callWorkspace } from './workspace';

/** Serves the hex view and the previews, apart from the bulk jobs so that it never queues behind one. */
export const readers = new ThreadPool<PoolApi>(2, startPoolWorker);

/** A large table takes seconds to read, and its icons should not wait for that. */
export const tableReader = new ThreadPool<PoolApi>(1, startPoolWorker);

/** Call options for a task that opens this file, which may then ask for others. */
export function readingOptions(
  { documentId }: Pick<FileHandle, 'documentId'>,
  signal?: AbortSignal,
): CallOptions {
  return { signal, locate: (...wanted) => callWorkspace('locate', { id: documentId, wanted }) };
}

/** The file, read with a viewer's own choices on top of the user's general ones. */
export function withOptions<File extends FileRequest>(file: File, options?: ViewOptions): File {
  return { ...file, options: { ...file.options, ...options } };
}

export function decodeView<Kind extends ViewKind>(
  file: FileHandle,
  view: Kind,
  signal: AbortSignal,
  options?: ViewOptions,
): Promise<Views[Kind]> {
  return readers.call(
    'decodeFile',
    { file: withOptions(file, options), view },
    readingOptions(file, signal),
  ) as Promise<Views[Kind]>;
}
