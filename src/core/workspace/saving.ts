import type { FileProblem, Job } from '../base/job';
import { fail, ReliquaryError, toLocalProblem } from '../base/problems';
import { hasContent } from '../contracts/item';
import type { SavedArchive, SaveOptions, SaveReview } from '../contracts/saveTypes';
import { gameLoading } from '../games/detect';
import { unknownGame } from '../games/registry';
import type { PooledJob } from '../operations/jobs/job';
import { suggestFileName } from '../operations/save/fileName';
import { looseFileName } from '../operations/save/looseSave';
import { buildSave, reviewSave } from '../operations/save/save';
import { EditedArchive, type DocumentId } from './editedArchive';
import { newContent, type Edit } from './edits';
import { rootOf, SMALL_ARCHIVE_BYTES } from './fingerprint';
import { words } from './words';
import { Workspace } from './workspace';

export interface SaveRequest {
  id: DocumentId;
  options?: Partial<SaveOptions>;
}

export interface PreparedSave extends SavedArchive {
  /** Call it once the bytes are handed over: the changes that they hold then count as saved. */
  markSaved(): Promise<void>;
}

function optionsFor(
  { archive, name, saveOptions, history, listing }: EditedArchive,
  chosen: Partial<SaveOptions> = {},
): SaveOptions {
  const options = { ...saveOptions, ...chosen, mapTitle: history.title };
  if (archive.container.loose) return { fileName: looseFileName(listing.items) };
  // An archive of sounds or videos may hold nothing that tells its game, but a patch must suit that game.
  if (options.onlyChanges && archive.game === unknownGame) options.game ??= gameLoading(name)?.id;
  return { ...options, fileName: chosen.fileName || suggestFileName(archive, name, options) };
}

async function blobOfSave(saved: SavedArchive, job: PooledJob): Promise<Blob> {
  const parts: Blob[] = [];
  if (!saved.blob) await saved.writeTo(async (bytes) => void parts.push(new Blob([bytes])), job);
  return saved.blob ?? new Blob(parts);
}

/** Packs an inner archive with its changes, and makes that the content of the file that it was opened from. */
async function carryOutwards(workspace: Workspace, inner: EditedArchive, job: PooledJob): Promise<void> {
  const { owner, file, lineage } = inner.outer!;
  await workspace.changing(inner.id, async ({ archive, listing, history }) => {
    if (history.unsavedCount === 0) return;
    const content = newContent(
      await blobOfSave(await buildSave(archive, listing.items, optionsFor(inner), job), job),
    );
    await workspace.changing(owner.id, async () => {
      const item = owner.item(file);
      if (!item || !hasContent(item) || !lineage.has(item.content)) fail(words.innerDetached);
      const edit: Edit = { kind: 'replace', file, content: { ...content, origin: 'typed' } };
      const [refusal] = (await owner.carryOut(edit, { group: `inner ${inner.id}` }, job)).problems;
      if (refusal) throw new ReliquaryError(refusal.problem);
      lineage.add(owner.item(file)!.content);
    });
    await inner.markSaved(history.checkpoint());
  });
}

/**
 * Waits for the archive's edits, and takes in those of the archives that were opened from inside it.
 * Resolves with the inner archives whose changes could not be taken in.
 */
export async function settle(
  workspace: Workspace,
  { id }: { id: DocumentId },
  job?: Job,
): Promise<FileProblem[]> {
  const problems: FileProblem[] = [];
  for (const inner of [...workspace.archives.values()].filter(({ outer }) => outer?.owner.id === id)) {
    problems.push(...(await settle(workspace, inner, job)));
    if (inner.history.unsavedCount === 0) continue;
    await carryOutwards(workspace, inner, workspace.pooled(job)).catch((error: unknown) =>
      problems.push({ path: inner.name, problem: toLocalProblem(error) }),
    );
  }
  await workspace.archive(id).inTurn(async () => undefined);
  return problems;
}

/** Says what stands in the way of a save, and what the user should know. */
export async function review(
  workspace: Workspace,
  { id, options: chosen }: SaveRequest,
  job?: Job,
): Promise<SaveReview & { options: SaveOptions }> {
  const innerProblems = await settle(workspace, { id }, job);
  const opened = workspace.archive(id);
  return opened.inTurn(async () => {
    const options = optionsFor(opened, chosen);
    const { refusals, ...advice } = await reviewSave(opened.archive, opened.listing.items, options);
    return { ...advice, refusals: innerProblems.concat(refusals), options };
  });
}

/** Builds and checks the archive as it stands after all earlier edits. Later ones need not wait for it. */
export async function prepareSave(
  workspace: Workspace,
  { id, options: chosen }: SaveRequest,
  job?: Job,
): Promise<PreparedSave> {
  const [innerProblem] = await settle(workspace, { id }, job);
  if (innerProblem) throw new ReliquaryError(innerProblem.problem);
  const opened = workspace.archive(id);
  const { items, options, checkpoint, history } = await opened.inTurn(async () => {
    await opened.secure();
    const { listing, history } = opened;
    return {
      items: [...listing.items],
      options: optionsFor(opened, chosen),
      checkpoint: history.checkpoint(),
      history,
    };
  });
  const saved = await buildSave(opened.archive, items, options, workspace.pooled(job));
  // Slices of a file on disk would be read only after the check, and perhaps after the download has emptied that file.
  const root = rootOf(opened.archive.ref);
  const liesOnDisk = opened.vault && root.kind === 'blob' && root.blob.size > SMALL_ARCHIVE_BYTES;
  // A patch cannot hold deletions, and an inner archive's changes are saved only once its outer one has them.
  const savesAll =
    !opened.outer && !(options.onlyChanges && items.some(({ change }) => change === 'deleted'));
  return {
    ...saved,
    blob: liesOnDisk ? undefined : saved.blob,
    markSaved: () =>
      workspace.changing(id, async () => {
        if (!savesAll || opened.history !== history) return;
        opened.savedSize = options.onlyChanges ? undefined : saved.size;
        await opened.markSaved(checkpoint);
      }),
  };
}

export async function saveToBlob(workspace: Workspace, request: SaveRequest, job?: Job): Promise<Blob> {
  const saved = await prepareSave(workspace, request, job);
  const blob = await blobOfSave(saved, workspace.pooled(job));
  await saved.markSaved();
  return blob;
}
