import { isAscii } from '../../core/base/text';
import type { SavedArchive, SaveOptions } from '../../core/contracts/saveTypes';
import type { NewFormat } from '../../core/operations/save/newArchive';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { Chunk } from '../../core/workspace/extracting';
import { prepareSave, type PreparedSave, type SaveRequest } from '../../core/workspace/saving';
import type { CallContext } from '../rpc/protocol';
import { workspace } from './instance';
import { remember } from './nameMemory';

export async function createEmpty({
  format,
}: {
  format: NewFormat;
}): Promise<{ blob: Blob; fileName: string; options: SaveOptions }> {
  const { bytes, fileName, options } = await (
    await import('../../core/operations/save/newArchive')
  ).emptyArchive(format);
  return { blob: new Blob([bytes]), fileName, options };
}

const prepared = new Map<DocumentId, PreparedSave['markSaved']>();

/** Emits the archive only once it has been checked, and only where it cannot be returned as a blob. */
export async function save(
  input: SaveRequest,
  context: CallContext<Chunk>,
): Promise<Omit<SavedArchive, 'writeTo'>> {
  const saved = await prepareSave(workspace, input, context);
  if (!saved.blob)
    await saved.writeTo(async (bytes) => void (await context.emit({ bytes })), workspace.pooled(context));
  prepared.set(input.id, saved.markSaved);

  // An archive without a listfile will not know the new names when it is opened again.
  const { archive, history } = workspace.archive(input.id);
  const newNames = history.changes.flatMap((change) =>
    'path' in change && isAscii(change.path) ? change.path.replaceAll('/', '\\') : [],
  );
  if (newNames.length > 0) await remember(archive, newNames);
  return { size: saved.size, checked: saved.checked, blob: saved.blob };
}

/** For once the browser has taken the last save. */
export async function markSaved({ id }: { id: DocumentId }): Promise<void> {
  await prepared.get(id)?.();
  prepared.delete(id);
}
