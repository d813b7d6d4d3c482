import { pathKey } from '../../base/paths';
import { decodeText, isUtf8 } from '../../base/text';
import type { PathChange, Upkeep, UpkeepContext } from '../../contracts/upkeep';
import {
  EMPTY_LIST,
  readImportList,
  WHOLE_PATH,
  writeImportList,
  type Import,
} from '../../filetypes/imp/importList';
import { editDetails } from '../../filetypes/w3i/editDetails';
import { readMapDetails } from '../../filetypes/w3i/mapDetails';
import { referredKey } from '../../filetypes/wts/references';
import { optionalPart } from '../shared/optionalPart';

/** What the editor writes itself, and so does not import. */
const OWN_FILE =
  /^((scripts\/)?war3(map|campaign)(skin|misc|extra|units|map|path)?\.\w+|[^/]+\.w3[mx]|conversation\.json|_locales\/[^/]+\/war3(map|campaign)\.wts)$/;

/** `editable` is what the editor needs to open the archive. Protectors remove it, and the list with it. */
const KINDS = [
  { list: 'war3campaign.imp', folder: 'war3campImported', editable: 'war3campaign.w3f' },
  { list: 'war3map.imp', folder: 'war3mapImported', editable: 'war3map.wtg' },
];

function followed(imports: readonly Import[], changes: readonly PathChange[], folder: string): Import[] {
  const keysOf = ({ path, flag }: Import): string[] => {
    const name = decodeText(path, isUtf8(path) ? 'utf-8' : 'gbk');
    return (flag === WHOLE_PATH ? [name] : [name, `${folder}/${name}`]).map(pathKey);
  };
  const importOf = (path: string | undefined): Import[] =>
    path === undefined || OWN_FILE.test(pathKey(path))
      ? []
      : [{ flag: WHOLE_PATH, path: new TextEncoder().encode(path.replaceAll('/', '\\')) }];
  const leaving = new Map(changes.flatMap((change) => (change.from ? [[pathKey(change.from), change]] : [])));
  const moved = imports.flatMap((listed) => {
    const change = keysOf(listed)
      .map((key) => leaving.get(key))
      .find(Boolean);
    return change ? importOf(change.to) : listed;
  });
  const listed = new Set(moved.flatMap(keysOf));
  return [...moved, ...changes.flatMap(({ to }) => (to && !listed.has(pathKey(to)) ? importOf(to) : []))];
}

async function afterPathChanges(
  changes: PathChange[],
  { resolve, original, write }: UpkeepContext,
): Promise<void> {
  for (const { list: path, folder, editable } of KINDS) {
    // A list that a protector has spoilt is left as it is.
    await optionalPart([], async () => {
      const bytes = await original(path);
      if (!bytes && (await resolve(editable)).length === 0) return;
      const list = bytes ? readImportList(bytes) : EMPTY_LIST;
      const imports = followed(list.imports, changes, folder);
      write(path, bytes || imports.length > 0 ? writeImportList({ ...list, imports }) : undefined);
    });
  }
}

/** A title that lies in the wts is one of its texts, and is changed there. */
async function afterTitleChange(title: string | undefined, context: UpkeepContext): Promise<void> {
  const path = 'war3map.w3i';
  const found = await optionalPart([], async () => {
    const [[file], original] = [await context.resolve(path), await context.original(path)];
    if (!file || !original) return undefined;
    const bytes = await file.read();
    return { bytes, details: readMapDetails(bytes), firstTitle: readMapDetails(original).texts[0].text };
  });
  if (!found || referredKey(found.firstTitle)) return;
  const edit = { texts: [{ key: 'title', text: title ?? found.firstTitle }] };
  context.write(path, await editDetails(found.bytes, found.details, edit, { ...context, path }));
}

export default { afterPathChanges, afterTitleChange } satisfies Upkeep;
