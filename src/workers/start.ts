import { withSiblings } from './rpc/siblingWorkers';

const start = (name: 'pool' | 'workspace'): Worker =>
  new Worker(new URL('./main.worker.ts', import.meta.url), { type: 'module', name });

export const startPoolWorker = (): Worker => start('pool');

export const startWorkspaceWorker = (): Worker => withSiblings(start('workspace'), startPoolWorker);
