import { onDemandTasks } from '../../base/onDemand';
import { ThreadPool } from '../../threads/pool';
import type { CallContext } from '../../threads/protocol';
import { extractBatch, extractRange } from '../extract/tasks';
import { digestContents, readRange, surveyContents } from './contentTasks';
import type { Runner } from './job';

/** Each takes plain data and a signal, and returns plain data. A `bytes` field of the result is moved, not copied. */
export const tasks = {
  extractBatch,
  extractRange,
  readRange,
  digestContents,
  surveyContents,
  ...onDemandTasks(() => import('../save/packing'), 'packFiles', 'packChunk'),
  ...onDemandTasks(() => import('../names/tasks'), 'searchNames'),
  ...onDemandTasks(() => import('../search/tasks'), 'findNext', 'searchContents'),
  ...onDemandTasks(() => import('../convert/tasks'), 'convertFile', 'admitFiles'),
  ...onDemandTasks(
    () => import('../rules/tasks'),
    'deriveFiles',
    'findFollowing',
    'auditArchive',
    'judgeFiles',
  ),
  ...onDemandTasks(() => import('../mods/tasks'), 'recordTable', 'mergeTable', 'digestTable', 'deflatePiece'),
  ...onDemandTasks(() => import('../files/pictures'), 'toPng'),
  ...onDemandTasks(() => import('../files/sounds'), 'toPlayable'),
  ...onDemandTasks(() => import('../files/overview'), 'readOverview'),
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
  run: async (name, input, signal, locate = async () => [], { onProgress = () => {}, onEvent } = {}) =>
    (tasks[name] as (input: never, context: CallContext<unknown>) => unknown)(input as never, {
      signal,
      locate,
      report: onProgress,
      emit: async (event) => onEvent?.(event as never),
    }) as never,
};

export function poolRunner(pool: ThreadPool<Tasks>): Runner {
  return {
    concurrency: pool.size * 2,
    run: (name, input, signal, locate, listeners) => pool.call(name, input, { signal, locate, ...listeners }),
  };
}
