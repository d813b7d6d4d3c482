import type { Job } from '../../core/base/job';
import { baseName } from '../../core/base/paths';
import type { CodePage } from '../../core/base/text';
import { setNameEncoding } from '../../core/containers/shared/naming';
import type { Samples } from '../../core/contracts/conversion';
import type { FileRequest } from '../../core/contracts/locate';
import type { SourceRef } from '../../core/contracts/sourceRef';
import type { ViewOptions } from '../../core/contracts/views';
import type { SoundRequest } from '../../core/operations/convert/conversion';
import type { ExtractReport } from '../../core/operations/extract/extract';
import type { Attendant, ConversionChoice, ConversionReview } from '../../core/workspace/conversionReview';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { Command, CommandOptions, EditReport } from '../../core/workspace/edits';
import { extract as extractFiles, type Chunk, type ExtractRequest } from '../../core/workspace/extracting';
import { Workspace } from '../../core/workspace/workspace';
import { folderTarget, type FolderDestination, type OpenFile } from '../../platform/folderTarget';
import type { CallContext } from '../rpc/protocol';
import { pool, workspace } from './instance';

export async function open(
  { ref, ...opening }: Parameters<Workspace['open']>[1] & { ref: SourceRef },
  job: Job,
): Promise<void> {
  await workspace.open(ref, opening, job);
}

export { bundleOf } from '../../core/containers/registry';

export function close({ id }: { id: DocumentId }): void {
  workspace.close(id);
  if (workspace.listings.size === 0) pool.releaseIdle();
}

/** What an edit asks of the page. */
export type EditQuestion = { review: ConversionReview } | { sound: SoundRequest };

export function edit(
  { id, command, ...options }: { id: DocumentId; command: Command } & CommandOptions,
  context: CallContext<EditQuestion>,
): Promise<EditReport> {
  const attendant: Attendant = {
    review: (review) => context.emit({ review }) as Promise<ConversionChoice>,
    decodeSound: (sound) => context.emit({ sound }) as Promise<Samples>,
  };
  return workspace.edit(id, command, { ...options, attendant }, context);
}

export function restore({ id, journalId }: { id: DocumentId; journalId: string }): Promise<void> {
  return workspace.restore(id, journalId);
}

export function fingerprint({ id }: { id: DocumentId }): Promise<string> {
  return workspace.archive(id).fingerprint();
}

export function readNamesAs({ id, encoding }: { id: DocumentId; encoding?: CodePage }): void {
  const opened = workspace.archive(id);
  setNameEncoding(opened.archive, encoding);
  opened.revision++;
}

export function supply({ path, content }: { path: string; content: SourceRef }): void {
  workspace.supply(path, content);
}

export function prefer(options: ViewOptions): void {
  workspace.prefer(options);
}

export function locate({ id, wanted }: { id: DocumentId; wanted: string | RegExp }): Promise<FileRequest[]> {
  return workspace.locator(id)(wanted);
}

export function extract(
  { folder, ...request }: ExtractRequest & { folder?: FolderDestination },
  context: CallContext<Chunk>,
): Promise<ExtractReport> {
  const openFiles = [...workspace.archives.values()].flatMap(({ archive, openedBlob }): OpenFile[] => {
    if (archive.container.loose)
      return archive.entries.map(({ name, size }) => ({ name: baseName(name!), size }));
    return openedBlob instanceof File ? [openedBlob] : [];
  });
  return extractFiles(workspace, request, context, folder && folderTarget(folder, openFiles));
}
