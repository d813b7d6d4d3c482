import { tasks } from '../core/operations/jobs/tasks';
import { nameTasks } from './nameTasks';
import { previewTasks } from './previewTasks';

export const api = { ...tasks, ...nameTasks, ...previewTasks };
export type PoolApi = typeof api;
