import { editTasks } from '../save/tasks';
import { digestContents, readContents, readRange, searchContents, surveyContents } from './contentTasks';
import type { Job } from '../../base/job';
import type { Runner } from './job';

/** Each takes plain data and a signal, and returns plain data. A `bytes` field of the result is moved, not copied. */
export const tasks = {
  readContents,
  readRange,
  digestContents,
  surveyContents,
  searchContents,
  ...editTasks,
};

export type Tasks = typeof tasks;

export const inlineRunner: Runner = {
  concurrency: 2,
  run: (name, input, signal) =>
    (tasks[name] as (input: unknown, job: Pick<Job, 'signal'>) => never)(input, { signal }),
};
