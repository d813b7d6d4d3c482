import type { Methods } from './rpc/protocol';

/** Stands in for tasks of a module that loads when one of them is first called. */
function onDemand<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  ...names: Name[]
): Pick<Module, Name> {
  const standIn = (name: Name) => async (input: never, context: never) =>
    ((await load())[name] as Methods[string])(input, context);
  return Object.fromEntries(names.map((name) => [name, standIn(name)])) as Pick<Module, Name>;
}

export const previewTasks = {
  ...onDemand(() => import('./preview/pictures'), 'readPicture', 'exportPicture', 'toPng'),
  ...onDemand(() => import('./preview/sprites'), 'readSprite', 'readPalette'),
  ...onDemand(() => import('./preview/sound'), 'readSound'),
  ...onDemand(() => import('./preview/text'), 'readText', 'rewriteText'),
  ...onDemand(
    () => import('./preview/tables'),
    'isTabSeparated',
    'readTable',
    'readRows',
    'rewriteCell',
    'exportTable',
  ),
  ...onDemand(() => import('../core/operations/compare/textDiff'), 'diffContents'),
};
