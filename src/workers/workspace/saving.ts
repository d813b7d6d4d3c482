import type { NewFormat } from '../../core/operations/save/newArchive';
import type { SavedArchive, SaveOptions, SaveReview } from '../../core/contracts/saveTypes';
import { isAscii } from '../../core/base/text';
import type { CallContext } from '../rpc/protocol';
import { archiveOf, listingOf, pooled, type DocumentId } from './documents';
import type { Chunk } from './extracting';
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

export async function review(input: {
  id: DocumentId;
  openedName: string;
  options: Partial<SaveOptions>;
}): Promise<SaveReview & { options: SaveOptions }> {
  const { reviewSave, suggestFileName } = await import('../../core/operations/save/save');
  const { archive } = archiveOf(input.id);
  const fileName = input.options.fileName || suggestFileName(archive, input.openedName, input.options);
  const options = { ...input.options, fileName };
  return { ...(await reviewSave(archive, listingOf(input.id).items, options)), options };
}

/** Emits the archive only once it has been checked, and only where it cannot be returned as a blob. */
export async function save(
  input: { id: DocumentId; options: SaveOptions },
  context: CallContext<Chunk>,
): Promise<Omit<SavedArchive, 'writeTo'>> {
  const { buildSave } = await import('../../core/operations/save/save');
  const { archive } = archiveOf(input.id);
  const { items } = listingOf(input.id);
  const job = pooled(context);
  const saved = await buildSave(archive, items, input.options, job);
  if (!saved.blob) await saved.writeTo((bytes) => context.emit({ bytes }), job);
  // An archive without a listfile will not know the new names when it is opened again.
  const newNames = items.filter(
    ({ change, path }) => (change === 'added' || change === 'renamed') && isAscii(path),
  );
  if (newNames.length > 0)
    await remember(
      archive,
      newNames.map(({ path }) => path.replaceAll('/', '\\')),
    );
  return { size: saved.size, checked: saved.checked, blob: saved.blob };
}
