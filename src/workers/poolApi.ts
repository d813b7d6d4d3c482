import { onDemandTasks } from '../core/base/onDemand';
import { tasks } from '../core/operations/jobs/tasks';

export const api = {
  ...tasks,
  ...onDemandTasks(() => import('./preview/pictures'), 'readPicture', 'exportPicture'),
  ...onDemandTasks(() => import('./preview/sprites'), 'listPalettes', 'exportAnimation'),
  ...onDemandTasks(() => import('./preview/models'), 'exportModel'),
  ...onDemandTasks(() => import('./preview/uses'), 'usesOf'),
  ...onDemandTasks(() => import('./preview/sound'), 'readSound'),

  ...onDemandTasks(
    () => import('./preview/tables'),
    'readTable',
    'readLinkedRows',
    'exportTable',
    'importTable',
    'sampleEncodings',
  ),
  ...onDemandTasks(() => import('../core/operations/compare/textDiff'), 'diffContents'),
};

export type PoolApi = typeof api;
