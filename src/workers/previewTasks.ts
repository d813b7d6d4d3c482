import { onDemandTasks } from '../core/base/onDemand';

export const previewTasks = {
  ...onDemandTasks(() => import('./preview/pictures'), 'readPicture', 'exportPicture'),
  ...onDemandTasks(() => import('./preview/sprites'), 'readPalette', 'listPalettes', 'exportAnimation'),
  ...onDemandTasks(() => import('./preview/models'), 'exportModel'),
  ...onDemandTasks(() => import('./preview/uses'), 'usesOf'),
  ...onDemandTasks(() => import('./preview/sound'), 'readSound'),

  ...onDemandTasks(() => import('./preview/tables'), 'readTable', 'exportTable', 'importTable'),
  ...onDemandTasks(() => import('../core/operations/compare/textDiff'), 'diffContents'),
};
