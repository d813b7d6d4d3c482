import { removeTemporaries } from './files';
import { failWith } from './output';
import { stopThreads } from './threads';

const folders = new Set<string>();

async function interrupt(): Promise<void> {
  await stopThreads();
  for (const folder of folders) removeTemporaries(folder);
  failWith('Interrupted before the job was finished.');
  process.exit();
}

/**
 * After Ctrl+C, the temporary files in this folder are removed. Until there is such a folder the signal
 * is left to the system, which ends even a busy program at once.
 */
export function willWriteIn(folder: string): void {
  if (folders.size === 0) for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  folders.add(folder);
}
