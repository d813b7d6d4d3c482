import type { FileProblem, Job } from '../base/job';
import { extensionOf, pathKey } from '../base/paths';
import { toProblem } from '../base/problems';
import { uniqueKey } from '../base/uniqueKey';
import { bundleOf } from '../containers/registry';
import type { FileRequest, Locate } from '../contracts/locate';
import type { SourceRef } from '../contracts/sourceRef';
import type { ViewOptions } from '../contracts/views';
import { COMPANIONS, kindOfExtension } from '../filetypes/registry';
import { readAsset } from '../operations/files/readAsset';
import { identifyFiles, type Identity } from '../operations/open/identify';
import { unzipped, type Brought } from '../operations/open/unzip';
import type { NewFormat } from '../operations/save/newArchive';
import type { DocumentId } from './editedArchive';
import { newContent } from './edits';
import { NEW_ARCHIVE } from './journal';
import type { FileOpening } from './openedFile';
import { Workspace } from './workspace';

type Opening = FileOpening & { id?: DocumentId };

/** What each of the files that were brought is, in their order. */
export function identify(_: Workspace, { files }: { files: Brought[] }, job: Job): Promise<Identity[]> {
  return identifyFiles(files, job);
}

/** Where a file lies in a zip, it has to come out before it can be opened. */
export function unzip(_: Workspace, file: Brought, job: Job): Promise<SourceRef> {
  return unzipped(file, job);
}

export async function open(
  workspace: Workspace,
  { ref, ...opening }: Opening & { ref: SourceRef },
  job: Job,
): Promise<DocumentId> {
  return (await workspace.open(ref, opening, job)).id;
}

/** An archive without files. Given the fingerprint of an earlier one, it is that one again. */
export async function create(
  workspace: Workspace,
  { format, ...opening }: Partial<Opening> & { format: NewFormat },
  job: Job,
): Promise<{ id: DocumentId; name: string; fingerprint: string }> {
  const { bytes, fileName, options } = await (
    await import('../operations/save/newArchive')
  ).emptyArchive(format);
  const { name = fileName, fingerprint = NEW_ARCHIVE + uniqueKey() } = opening;
  const ref = { kind: 'blob', blob: new Blob([bytes]) } as const;
  return {
    id: await open(workspace, { ...opening, ref, name, fingerprint, settings: options }, job),
    name,
    fingerprint,
  };
}

/** Opens the archive that a file is. Its id is the same each time, and its changes are those of the opened file. */
export async function openInner(
  workspace: Workspace,
  { id, file }: { id: DocumentId; file: number },
): Promise<DocumentId> {
  return (await workspace.archive(id).openInner(file)).id;
}

export const close = (workspace: Workspace, { id }: { id: DocumentId }): void => workspace.close(id);

export const prefer = (workspace: Workspace, options: ViewOptions): void => workspace.prefer(options);

export function locate(
  workspace: Workspace,
  { id, wanted }: { id: DocumentId; wanted: Parameters<Locate> },
): Promise<FileRequest[]> {
  return workspace.locator(id)(...wanted);
}

/** Takes files of the user's that others need in order to be read. `companion` is the id of their kind. */
export async function supply(
  workspace: Workspace,
  { companion: kind, files }: { companion: string; files: { name: string; content: SourceRef }[] },
): Promise<{ refused: FileProblem[]; areRemembered: boolean }> {
  const companion = COMPANIONS.find(({ id }) => id === kind)!;
  const refused: FileProblem[] = [];
  const remembering: Promise<boolean | undefined>[] = [];
  for (const { name, content } of files) {
    try {
      const bytes = await readAsset(content);
      await companion.check(bytes, name);
      // It is found by its name, and a browser calls a second download "Map (1).dbd".
      const path = companion.isRemembered ? pathKey(name.replace(/ ?\(\d+\)(?=\.\w+$)/, '')) : name;
      workspace.supply(path, newContent(bytes).content, companion);
      // A zip may bring a thousand, so none waits for the one before to be stored.
      if (companion.isRemembered)
        remembering.push(Promise.resolve(workspace.host.memory?.rememberFile(path, bytes)));
    } catch (error) {
      refused.push({ path: name, problem: toProblem(error) });
    }
  }
  return { refused, areRemembered: (await Promise.all(remembering)).every(Boolean) };
}

/** What a check looks things up in: an archive, or one of the game's scripts or tables as a loose file. */
export async function forLookingUp({
  ref,
  name,
}: {
  ref: SourceRef;
  name: string;
}): Promise<{ ref: SourceRef; name: string }> {
  const kind = kindOfExtension(extensionOf(name), name);
  if (kind !== 'text' && kind !== 'table') return { ref, name };
  const file = new Blob([(await readAsset(ref)) as Uint8Array<ArrayBuffer>]);
  return { ref: { kind: 'blob', blob: bundleOf([{ path: name, file }]) }, name };
}
