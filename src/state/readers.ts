import { WorkerPool } from '../workers/pool';
import { startPoolWorker } from '../workers/start';

/** Serves the hex view and the previews, apart from the bulk jobs so that it never queues behind one. */
export const readers = new WorkerPool(2, startPoolWorker);

/** A single worker, because it keeps the table that is on show. */
export const tableReader = new WorkerPool(1, startPoolWorker);
