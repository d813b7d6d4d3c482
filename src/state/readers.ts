import { WorkerPool } from '../workers/pool';

/** Serves the hex view and the previews, apart from the bulk jobs so that it never queues behind one. */
export const readers = new WorkerPool(2);

/** A single worker, because it keeps the table that is on show. */
export const tableReader = new WorkerPool(1);
