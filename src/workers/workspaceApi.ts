import type { Job, ReportingJob } from '../core/base/job';
import * as addresses from '../core/workspace/addresses';
import * as browsing from '../core/workspace/browsing';
import { carryOver } from '../core/workspace/carryOver';
import * as changeList from '../core/workspace/changeList';
import { changeTexts } from '../core/workspace/changeTexts';
import * as combining from '../core/workspace/combining';
import { describe, versionOf } from '../core/workspace/describing';
import * as extracting from '../core/workspace/extracting';
import { findByName } from '../core/workspace/finding';
import { listTexts } from '../core/workspace/listTexts';
import * as gallery from '../core/workspace/gallery';
import * as previews from '../core/workspace/previews';
import * as relatedFiles from '../core/workspace/relatedFiles';
import * as rows from '../core/workspace/rows';
import { review, settle } from '../core/workspace/saving';
import * as searching from '../core/workspace/searching';
import { summarize } from '../core/workspace/summary';
import { Workspace } from '../core/workspace/workspace';
import * as calls from './workspace/calls';
import { attachPage, workspace } from './workspace/instance';
import * as naming from './workspace/naming';
import * as saving from './workspace/saving';

type OnWorkspace = Record<string, (workspace: Workspace, input: never, context: never) => unknown>;
type Bound<Functions extends OnWorkspace> = {
  [Name in keyof Functions]: (
    input: Parameters<Functions[Name]>[1],
    context: Parameters<Functions[Name]>[2] extends ReportingJob<infer Event> ? ReportingJob<Event> : Job,
  ) => ReturnType<Functions[Name]>;
};

/** Gives the core's functions this worker's workspace. */
function bound<Functions extends OnWorkspace>(functions: Functions): Bound<Functions> {
  return Object.fromEntries(
    Object.entries(functions).map(([name, run]) => [name, run.bind(undefined, workspace)]),
  ) as Bound<Functions>;
}

export const api = {
  ...bound({
    ...addresses,
    ...browsing,
    ...changeList,
    ...combining,
    ...extracting,
    ...gallery,
    ...previews,
    ...relatedFiles,
    ...rows,
    ...searching,
    carryOver,
    changeTexts,
    describe,
    findByName,
    listTexts,
    review,
    settle,
    summarize,
    versionOf,
  }),
  ...calls,
  ...naming,
  ...saving,
  attachPage,
};

export type WorkspaceApi = typeof api;
