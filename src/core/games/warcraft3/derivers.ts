import { pathKey } from '../../base/paths';
import { decodeText, isUtf8 } from '../../base/text';
import type { EditContext, Resolve } from '../../contracts/fileType';
import type { DerivedFile, Deriver, FileChange, Rules } from '../../contracts/rules';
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

function followed(imports: readonly Import[], changes: readonly FileChange[], folder: string): Import[] {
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

const own = async (resolve: Resolve, path: string): Promise<Uint8Array | undefined> =>
  (await resolve(path)).find(({ isElsewhere }) => !isElsewhere)?.read();

export const deriveImportLists: Deriver = async ({ changes, resolve }) => {
  const moved = changes.filter(({ from, to }) => from !== to);
  const files: DerivedFile[] = [];
  for (const { list: path, folder, editable } of moved.length > 0 ? KINDS : []) {
    // A list that a protector has spoilt is left as it is.
    await optionalPart([], async () => {
      const bytes = await own(resolve, path);
      if (!bytes && !(await own(resolve, editable))) return;
      const list = bytes ? readImportList(bytes) : EMPTY_LIST;
      const imports = followed(list.imports, moved, folder);
      if (bytes || imports.length > 0) files.push({ path, bytes: writeImportList({ ...list, imports }) });
    });
  }
  return { files };
};

/** The lists that have taken in every file that came or went. */
export const listsThatFollow: Rules['following'] = async ({ changes, resolve }, paths) => {
  const moved = changes.filter(({ from, to }) => from !== to && !OWN_FILE.test(pathKey(from ?? to!)));
  const lists: string[] = [];
  for (const { list, folder } of moved.length > 0 ? KINDS : []) {
    const path = paths.find((each) => pathKey(each) === list);
    await optionalPart([], async () => {
      const bytes = path && (await own(resolve, path));
      if (!bytes) return;
      const { imports } = readImportList(bytes);
      const after = followed(imports, moved, folder);
      if (after.length === imports.length && after.every((each, at) => each === imports[at]))
        lists.push(path);
    });
  }
  return lists;
};

/** The map's details follow the header's title, unless theirs lies in the wts or was changed too. */
export const deriveTitle: Deriver = async ({ title, resolve, original }) => {
  const path = 'war3map.w3i';
  const files: DerivedFile[] = [];
  await optionalPart([], async () => {
    if (title === undefined) return;
    const [bytes, first] = [await own(resolve, path), await own(original, path)];
    if (!bytes || !first) return;
    const [details, firstTitle] = [readMapDetails(bytes), readMapDetails(first).texts[0].text];
    if (referredKey(firstTitle) || details.texts[0].text !== firstTitle) return;
    const write: EditContext['write'] = (path, bytes) => {
      if (typeof path === 'string') files.push({ path, bytes });
    };
    write(
      path,
      await editDetails(bytes, details, { texts: [{ key: 'title', text: title }] }, { path, resolve, write }),
    );
  });
  return { files };
};
