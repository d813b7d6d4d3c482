// What tells the tabs of one name apart also goes into the names of what is made of them.
import { joinPath, withoutExtension } from '../core/base/paths';
import { batchFolders, batchNames } from '../core/operations/extract/batchNames';
import { outerIdOf, type Doc, type DocumentId } from './documents';

/** The folders or the number that a tab's label has after its name, fit for a file's name. */
const markOf = ({ name, label }: Doc): string => label.slice(name.length + 2, -1).replaceAll('/', ', ');

/** Such as "data (old)" for the tab "data.gdf (old)". */
export const stemOf = (doc: Doc): string => withoutExtension(doc.name) + (markOf(doc) && ` (${markOf(doc)})`);

export const distinctNameOf = (doc: Doc): string =>
  stemOf(doc) + doc.name.slice(withoutExtension(doc.name).length);

const isNumbered = (doc: Doc): boolean =>
  /^\d+$/.test(markOf(doc)) && !doc.from?.split('/').includes(markOf(doc));

const pathOf = (doc: Doc): string =>
  joinPath(doc.from ?? '', isNumbered(doc) ? distinctNameOf(doc) : doc.name);

const distinctPathOf = (doc: Doc): string => joinPath(doc.from ?? '', distinctNameOf(doc));

export const namesInManifest = (docs: Doc[]): string[] => batchNames(docs.map(distinctPathOf));
export const foldersInExtraction = (docs: Doc[]): string[] => batchFolders(docs.map(distinctPathOf));

/** Its place in the folder or zip that `all` came from, so that a zip of saved archives unpacks over the game. */
export function savedFolderOf(doc: Doc, all: Doc[]): string {
  const placeOf = ({ from }: Doc): string[] => from?.split('/') ?? [];
  const place = placeOf(doc);
  const isOneRoot = all.every((other) => placeOf(other)[0] === place[0]);
  return [...place.slice(Number(isOneRoot)), ...(isNumbered(doc) ? [markOf(doc)] : [])].join('/');
}

/** By path, as the command line takes a folder, so that both number namesakes alike. Inner archives come last. */
export const inBatchOrder = (docs: Doc[]): Doc[] =>
  docs.toSorted(
    (a, b) => Number(!!outerIdOf(a.id)) - Number(!!outerIdOf(b.id)) || (pathOf(a) < pathOf(b) ? -1 : 1),
  );

/** For the jobs that lead those names back to the archives. */
export const batchOf = (docs: Doc[]): { ids: DocumentId[]; paths: Record<DocumentId, string> } => ({
  ids: docs.map(({ id }) => id),
  paths: Object.fromEntries(docs.map((doc) => [doc.id, pathOf(doc)])),
});
