// The code for mods loads when one is first met. The `mods` edit applies them.
import type { Job, Sink } from '../../base/job';
import type { Mod } from '../../operations/mods/mod';
import type { ModSource } from '../../operations/mods/readMod';
import { Workspace } from '../workspace';
import type { DocumentId } from '../editedArchive';
import type { HiddenCount } from './hiding';
import type { MadeMod, ModRequest } from './making';

export const readMod = async (workspace: Workspace, source: ModSource, job: Job): Promise<Mod> =>
  (await import('../../operations/mods/readMod')).readMod(source, workspace.pooled(job));

export const makeMod = async (workspace: Workspace, request: ModRequest, job: Job): Promise<MadeMod> =>
  (await import('./making')).makeMod(workspace, request, job);

/** As a zip. */
export const writeMod = async (workspace: Workspace, mod: Mod, job: Job & { sink: Sink }): Promise<void> =>
  (await import('../../operations/mods/writeMod')).writeModZip(mod, job.sink, workspace.pooled(job));

export const hiddenCounts = async (
  workspace: Workspace,
  view: { id: DocumentId },
  job: Job,
): Promise<HiddenCount[]> => (await import('./hiding')).hiddenCounts(workspace, view, job);
