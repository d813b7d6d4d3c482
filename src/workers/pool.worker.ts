import { tasks } from '../core/operations/jobs/tasks';
import { nameTasks } from './nameTasks';
import { previewTasks } from './previewTasks';
import { serve } from './rpc/serve';

const api = { ...tasks, ...nameTasks, ...previewTasks };
export type PoolApi = typeof api;

serve(api);
