import { withSiblings } from './siblingWorkers';

function start(name: 'pool' | 'workspace'): Worker {
  const worker = new Worker(new URL('./main.worker.ts', import.meta.url), { type: 'module', name });
  // A worker that is killed sends no event, but it does let go of its lock.
  worker.addEventListener('message', ({ data: { lock } }: MessageEvent<{ lock?: string }>) => {
    if (lock) void navigator.locks.request(lock, () => worker.onerror?.(new ErrorEvent('error')));
  });
  return worker;
}

export const startPoolWorker = (): Worker => start('pool');

export const startWorkspaceWorker = (): Worker => withSiblings(start('workspace'), startPoolWorker);
