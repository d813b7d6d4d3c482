import { withSiblings } from './rpc/siblingWorkers';

export function startPoolWorker(): Worker {
  return new Worker(new URL('./pool.worker.ts', import.meta.url), { type: 'module' });
}

export function startWorkspaceWorker(): Worker {
  const worker = new Worker(new URL('./workspace.worker.ts', import.meta.url), { type: 'module' });
  return withSiblings(worker, startPoolWorker);
}
