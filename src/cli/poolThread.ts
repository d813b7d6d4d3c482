import { parentPort } from 'node:worker_threads';
import { tasks } from '../core/operations/jobs/tasks';
import { serve } from '../core/threads/serve';
import { lineOver } from './threads';
import { useNode } from './useNode';

useNode();
serve(Promise.resolve(tasks), lineOver(parentPort!));
