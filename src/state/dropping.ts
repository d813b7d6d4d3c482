import { baseName, extensionOf, firstFew, pathKey, withoutExtension } from '../core/base/paths';
import { fileTypeOf, kindOfExtension } from '../core/filetypes/registry';
import { sourceKindOf } from '../core/operations/convert/sourceNames';
import type { Row } from '../core/workspace/browsing';
import type { DocumentId } from '../core/workspace/editedArchive';
import { message } from '../i18n';
import type { PickedFile } from '../platform/pickedFiles';
import { heldInZips } from './arrivals';
import { ask } from './dialogs';
import { activeDoc, docOf } from './documents';
import { addFiles, importChanges, incoming, replaceFile } from './editing';
import { previewedFileId } from './gallery';
import { openFiles, openingJob } from './intake';
import { words } from './intakeWords';
import { callWorkspace } from './workspace';
// What a drop on a file means: a picture or sound replaces its like, and a CSV or a definition is applied to its table.

/** Pictures and sprites stand in for each other. */
function mediumOf(path: string): string | undefined {
  const kind = sourceKindOf(path) ?? kindOfExtension(extensionOf(path));
  return kind === 'sprite' || /\.(tiff?|psd)$/i.test(path)
    ? 'picture'
    : kind === 'picture' || kind === 'sound'
      ? kind
      : undefined;
}

const isOneCsv = (picked: PickedFile[]): boolean =>
  picked.length === 1 && /^[^/]*\.csv$/i.test(picked[0].path);

/** Resolves with whether the files were a CSV or definitions for that table. */
async function dropOnTable(
  id: DocumentId,
  file: number,
  picked: PickedFile[],
  addInstead?: () => unknown,
): Promise<boolean> {
  const [{ path, file: dropped }] = picked;
  const isDefinition = picked.every((each) => extensionOf(each.path) === 'dbd');
  if (!isDefinition && !isOneCsv(picked)) return false;
  const table = await callWorkspace('describe', { id, file });
  const type = table && fileTypeOf(table.type, table.path);
  if (!table || !type?.views?.includes('table')) return false;
  if (isDefinition) await (await import('./tables/definitions')).takeDefinitions(picked.map(incoming));
  else if (!addInstead || table.type !== 'csv' || (await isMeantFor(table.path, path, addInstead)))
    await (await import('./tables/csv')).importCsv(table, dropped);
  return true;
}

/** A browser numbers the downloads that have one name. */
const stemOf = (path: string): string =>
  pathKey(withoutExtension(baseName(path)).replace(/(-sheet)?( ?\(\d+\))?$/, ''));

/** A CSV of another name that lands among CSVs may be a new neighbour. */
async function isMeantFor(table: string, files: string, addInstead: () => unknown): Promise<boolean> {
  if (stemOf(files) === stemOf(table)) return true;
  return ask({
    title: message(words.unclear, { files }),
    lines: [],
    confirm: message(words.importInto, { name: baseName(table) }),
    instead: { label: message(words.addAsFile), run: addInstead },
  });
}

/** A zip is imported. A download of maps is seldom meant for that, unless the archive holds maps, as a campaign does. */
async function dropZips(id: DocumentId, picked: PickedFile[]): Promise<unknown> {
  const [files, name] = [firstFew(picked.map(({ path }) => path)), docOf(id)!.label];
  const held = await openingJob(files, (job) => heldInZips(picked, job));
  if (!held) return false;
  if (held === 'definitions') return openFiles(picked);
  if (held === 'others' || (await callWorkspace('contents', { id })).counts.archive)
    return importChanges(id, picked);
  const opens = await ask({
    title: message(words.unclear, { files }),
    lines: [message(words.openOrAdd, { files, name })],
    confirm: message('open.confirm'),
    instead: { label: message(words.add, { name }), run: () => importChanges(id, picked) },
  });
  return opens && openFiles(picked);
}

/** Anything else goes into the row's folder, where a file of the same name is replaced. */
export async function dropOnRow(id: DocumentId, row: Row, picked: PickedFile[]): Promise<unknown> {
  if (picked.length > 0 && picked.every(({ path }) => /^[^/]*\.zip$/i.test(path)))
    return dropZips(id, picked);
  if (picked.length === 0 || row.kind === 'folder') return addFiles(id, row.id, picked);
  const add = (): unknown => addFiles(id, row.nameless ? undefined : row.id, picked);
  if (await dropOnTable(id, row.id, picked, add)) return;
  const isOneFile = picked.length === 1 && !picked[0].path.includes('/');
  const medium = mediumOf(picked[0].path);
  // No name could match that of a nameless file.
  if (isOneFile && (row.nameless || (medium && medium === mediumOf(`.${row.type}`))))
    return replaceFile(id, row.id, picked);
  return add();
}

/** On the pane of the file that is on show. What is not for its table is opened. */
export async function dropOnPreview(picked: PickedFile[]): Promise<void> {
  const doc = activeDoc();
  if (doc?.isTranslating && isOneCsv(picked))
    return (await import('./translating')).importTexts(doc.id, picked[0].file);
  const file = doc?.origin.kind === 'archive' && picked.length > 0 ? previewedFileId(doc) : undefined;
  if (file === undefined || !(await dropOnTable(doc!.id, file, picked))) await openFiles(picked);
}
