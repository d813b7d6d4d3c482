import { onDemandTasks } from '../../base/onDemand';
import type { TaskContext } from '../../contracts/locate';
import { editTasks } from '../save/tasks';
import { digestContents, readContents, readRange, surveyContents } from './contentTasks';
import type { Runner } from './job';

/** Each takes plain data and a signal, and returns plain data. A `bytes` field of the result is moved, not copied. */
export const tasks = {
  readContents,
  readRange,
  digestContents,
  surveyContents,
  ...editTasks,
  ...onDemandTasks(() => import('../search/tasks'), 'findNext', 'searchContents'),
  ...onDemandTasks(() => import('../convert/tasks'), 'convertFile'),
  ...onDemandTasks(() => import('../files/pictures'), 'toPng'),
  ...onDemandTasks(() => import('../files/references'), 'listReferences'),
  ...onDemandTasks(
    () => import('../files/tasks'),
    'offeredViews',
    'decodeFile',
    'applyFileEdit',
    'listFileTexts',
  ),
};

export type Tasks = typeof tasks;

export const inlineRunner: Runner = {
  concurrency: 2,
  run: (name, input, signal, locate = async () => []) =>
    (tasks[name] as (input: unknown, context: TaskContext) => never)(input, { signal, locate }),
};
