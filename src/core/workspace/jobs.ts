import type { Job } from '../base/job';
import { onDemandTasks } from '../base/onDemand';
import {
  addressOf,
  fileAt,
  filesOfRows,
  filesShownAs,
  checkMoves,
  findByName,
  findRow,
  folderOfRow,
  galleryFile,
  galleryFiles,
  layOut,
  measure,
  movesForRename,
  movesInto,
  pathOfFile,
  rows,
  rowsGone,
  rowStartingWith,
} from './browsing';
import { check } from './checking';
import { compare, loadOrder, merge } from './combining';
import { deriveAll, describe, pendingChanges, summarize } from './describing';
import { exportName, extract, extractOne, listFiles, manifest, verify } from './extracting';
import { annotate, contents, info, overview, structureRows, structureTables, traceName } from './inspecting';
import { hiddenCounts, makeMod, readMod, writeMod } from './mods/jobs';
import { applyListfile, estimatePattern, exportNames, findNames, survey, tryNames } from './naming';
import { close, create, identify, locate, open, openInner, prefer, supply, unzip } from './opening';
import { restorable, restore } from './restoring';
import { save } from './saving';
import { filesNeeded, filesUsing, search } from './searching';
import { configure, edit } from './staging';
import { listTexts, readTranslations } from './texts';
import { weigh } from './weighing';
import { Workspace } from './workspace';

/** All that the page, the command line and the library can ask of a workspace. Each gives a report for them to word. */
const JOBS = {
  identify,
  unzip,
  open,
  create,
  openInner,
  close,
  supply,
  prefer,
  locate,
  configure,
  layOut,
  rows,
  rowStartingWith,
  findRow,
  measure,
  filesOfRows,
  filesShownAs,
  rowsGone,
  pathOfFile,
  folderOfRow,
  movesInto,
  movesForRename,
  checkMoves,
  findByName,
  galleryFiles,
  galleryFile,
  addressOf,
  fileAt,
  describe,
  summarize,
  overview,
  contents,
  info,
  structureTables,
  structureRows,
  annotate,
  traceName,
  pendingChanges,
  deriveAll,
  findNames,
  survey,
  applyListfile,
  tryNames,
  estimatePattern,
  exportNames,
  extract,
  exportName,
  extractOne,
  verify,
  listFiles,
  manifest,
  ...onDemandTasks(() => import('./batches'), 'verifyAgainst', 'splitImport'),
  ...onDemandTasks(() => import('./tableCsv'), 'tableCsv'),
  search,
  filesNeeded,
  filesUsing,
  edit,
  listTexts,
  readTranslations,
  ...onDemandTasks(
    () => import('./objects'),
    'listObjects',
    'findObjects',
    'describeObject',
    'usesOfObject',
    'freeObjectId',
    'objectTable',
    'objectFile',
    'objectFileChoices',
    'objectChanges',
  ),
  ...onDemandTasks(() => import('./tables'), 'linkedFiles', 'stringAddition'),
  restorable,
  restore,
  check,
  weigh,
  save,
  ...onDemandTasks(() => import('./savingAll'), 'saveAll'),
  loadOrder,
  merge,
  compare,
  readMod,
  makeMod,
  writeMod,
  hiddenCounts,
};

type Jobs = typeof JOBS;
type ContextOf<Name extends keyof Jobs> =
  Parameters<Jobs[Name]> extends [unknown, unknown, infer Context] ? Context : Job;

export type Facade = {
  [Name in keyof Jobs]: (
    input: Parameters<Jobs[Name]>[1],
    context: ContextOf<Name>,
  ) => Promise<Awaited<ReturnType<Jobs[Name]>>>;
};

/** The host answers an announcement with these, one at a time. One that announced would wait for itself. */
const REDRAWING: unknown[] = [layOut, rowsGone];

/** The jobs on one workspace. Whatever one changes or learns is announced before it ends. */
export function facadeOf(workspace: Workspace): Facade {
  const bound = Object.entries(JOBS).map(([name, job]) => [
    name,
    async (input: never, context: never) => {
      try {
        return await job(workspace, input, context);
      } finally {
        if (!REDRAWING.includes(job)) await workspace.announce();
      }
    },
  ]);
  return Object.fromEntries(bound) as Facade;
}
