import { extensionOf } from '../base/paths';
import { fail } from '../base/problems';
import type { Wording } from '../base/wording';
import type { RelatedFile, Resolve } from '../contracts/fileType';
import { hasContent, isNameless, itemContent, type Item } from '../contracts/item';
import type {
  GameObjects,
  ObjectCatalog,
  ObjectChange,
  ObjectDetails,
  ObjectEdit,
  ObjectField,
  ObjectRef,
  ObjectSummary,
  ObjectUses,
} from '../contracts/objects';
import type { EditedFile } from '../filetypes/openFile';
import { kindOfExtension } from '../filetypes/registry';
import { checkTableSize } from '../filetypes/shared/limits';
import { listItems } from '../filetypes/shared/tables/fieldValues';
import { pack, type Packed } from '../filetypes/shared/tables/packedRow';
import { unknownGame } from '../games/other';
import { resolverOver } from '../operations/files/openRequest';
import { matchingObjects, nameOfObject } from '../operations/objects/names';
import { handleOf, type FileHandle } from './describing';
import { EditedArchive, type DocumentId } from './editedArchive';
import type { Edit } from './edits';
import { words } from './words';
import { itemsMatching, Workspace } from './workspace';

// The jobs on an archive's units, items and the like. Its game reads and writes them.

type State = 'now' | 'original';
type OfArchive<Input = unknown> = Input & { id: DocumentId };

/** `files` are those that it was made of, by content, so that the next costs only the files that changed. */
interface Reading {
  version: string;
  files: Map<object, RelatedFile>;
  objects: Promise<GameObjects>;
}
const readings = new WeakMap<EditedArchive, Partial<Record<State, Reading>>>();

/** The nearest first. A map lies above all of its game's archives, and no map has a say in another. */
function archivesBeneath(workspace: Workspace, opened: EditedArchive): EditedArchive[] {
  const order = workspace.loadOrder();
  const lower = opened.archive.mapGame || opened.outer ? order : order.slice(0, order.indexOf(opened));
  const isOfGame = (each: EditedArchive): boolean =>
    each !== opened && !each.outer && !each.archive.mapGame && [opened.game, unknownGame].includes(each.game);
  return [...(opened.outer ? [opened.outer] : []), ...lower.filter(isOfGame).reverse()];
}

function objectsOf(workspace: Workspace, opened: EditedArchive, state: State = 'now'): Promise<GameObjects> {
  const [known = {}, { version }] = [readings.get(opened), workspace];
  if (known[state]?.version === version) return known[state].objects;
  const { reader } = opened.game.objects ?? fail(words.gameLacksObjects);
  const [earlier, files] = [Object.values(known).map((each) => each.files), new Map<object, RelatedFile>()];

  async function fileOf(item: Item): Promise<RelatedFile> {
    const [key, owner] = [item.content ?? item.entry!, workspace.ownerOf(item)];
    const otherLocales = owner
      .otherLocalesOf(item)
      .map((other) => ({ id: other.id, content: itemContent(other) }));
    const [fresh] = await resolverOver(async () => [
      { ...owner.requestFor(item), archiveName: owner.name, otherLocales },
    ])('');
    const kept = [files, ...earlier].map((each) => each.get(key)).find((file) => file?.path === item.path);
    return files.set(key, Object.assign(kept ?? fresh, fresh)).get(key)!;
  }
  function itemsIn(archive: EditedArchive, wanted: string | RegExp): Item[] {
    if (state === 'original' && archive === opened)
      return itemsMatching(opened.originals, wanted, opened).filter(hasContent);
    return workspace
      .nearestItems(archive.id, wanted, { alone: true, authored: true })
      .map(({ item }) => item);
  }
  const over =
    (archives: EditedArchive[]): Resolve =>
    (wanted) =>
      Promise.all(archives.flatMap((archive) => itemsIn(archive, wanted)).map(fileOf));

  const sources = {
    own: over([opened]),
    beneath: over(archivesBeneath(workspace, opened)),
    isMap: Boolean(opened.archive.mapGame),
  };
  const objects = reader().then((module) => module.default(sources));
  readings.set(opened, { ...known, [state]: { version, files, objects } });
  // Otherwise each reading would keep all those before it.
  objects.then(
    () => (earlier.length = 0),
    () => readings.delete(opened),
  );
  return objects;
}

const objectsIn = (workspace: Workspace, id: DocumentId): Promise<GameObjects> =>
  objectsOf(workspace, workspace.archive(id));

export async function listObjects(workspace: Workspace, { id }: OfArchive): Promise<ObjectCatalog> {
  return (await objectsIn(workspace, id)).catalog;
}

export async function describeObject(
  workspace: Workspace,
  { id, object }: OfArchive<{ object: ObjectRef }>,
): Promise<ObjectDetails> {
  return (await objectsIn(workspace, id)).describe(object);
}

export async function usesOfObject(
  workspace: Workspace,
  { id, object }: OfArchive<{ object: ObjectRef }>,
): Promise<ObjectUses> {
  return (await objectsIn(workspace, id)).usesOf(object);
}

export async function freeObjectId(
  workspace: Workspace,
  { id, base }: OfArchive<{ base: ObjectRef }>,
): Promise<string> {
  const objects = await objectsIn(workspace, id);
  objects.describe(base);
  return objects.freeId(base);
}

/** The new contents of the files that an edit changes. */
export async function filesForObjects(
  workspace: Workspace,
  target: EditedArchive,
  edit: ObjectEdit,
): Promise<EditedFile['others']> {
  const files: EditedFile['others'] = new Map();
  await (await objectsOf(workspace, target)).apply(edit, (file, bytes) => void files.set(file, bytes));
  return files;
}

/** Those whose name or id has every typed word, the archive's own first. */
export async function findObjects(
  workspace: Workspace,
  { id, typed, limit }: OfArchive<{ typed: string; limit: number }>,
): Promise<(ObjectSummary & { title: Wording })[]> {
  const { kinds, objects } = await listObjects(workspace, { id });
  return matchingObjects(objects, typed)
    .slice(0, limit)
    .map((object) => ({ ...object, title: kinds.find((kind) => kind.id === object.kind)!.title }));
}

/** The picture or model that a field names, from whichever open archive has it. */
export async function objectFile(
  workspace: Workspace,
  { id, of, text }: OfArchive<{ of: 'picture' | 'model'; text: string }>,
): Promise<FileHandle | undefined> {
  // Any reading will do for this, and a new one would cost time.
  const objects = await (readings.get(workspace.archive(id))?.now?.objects ?? objectsIn(workspace, id));
  const [found] = objects.pathsOf(of, text).flatMap((path) => workspace.nearestItems(id, path));
  return found && handleOf(workspace, id, found.item);
}

/** The archive's own, for a field to choose from. */
export async function objectFileChoices(
  workspace: Workspace,
  { id, of }: OfArchive<{ of: 'picture' | 'model' }>,
): Promise<string[]> {
  const fits = (item: Item): boolean =>
    hasContent(item) && !isNameless(item) && kindOfExtension(extensionOf(item.path)) === of;
  return workspace
    .listing(id)
    .items.filter(fits)
    .map(({ path }) => path);
}

export interface ObjectTable {
  columns: { id: string; label: Wording }[];
  /** One for each level. Fields without levels are in an object's first. */
  rows: {
    id: string;
    level: number;
    isFirst: boolean;
    cells: Packed;
    /** By column, where that is shared: the field that this object has there. */
    fields: Record<number, string>;
  }[];
}

export async function objectTable(
  workspace: Workspace,
  { id, kind, withStock }: OfArchive<{ kind: string; withStock: boolean }>,
): Promise<ObjectTable> {
  const objects = await objectsIn(workspace, id);
  const listed = objects.catalog.objects.filter(
    (object) => object.kind === kind && (withStock || object.isOwn),
  );
  const { fields } = objects.catalog.kinds.find((each) => each.id === kind)!;
  const columns = [
    ...new Map(fields.map(({ id, label, column = { id, label } }) => [column.id, column])).values(),
  ];
  const places = new Map(
    fields.map((field) => [
      field.id,
      { field, at: columns.findIndex(({ id }) => id === (field.column ?? field).id) },
    ]),
  );
  let count = 0;
  const rows = listed.flatMap((object) => {
    const details = objects.describe(object);
    return (details.levels.length > 0 ? details.levels : [0]).map((level, index) => {
      const [cells, shared]: [string[], Record<number, string>] = [columns.map(() => ''), {}];
      for (const [fieldId, values] of details.fields) {
        const { field, at } = places.get(fieldId)!;
        const value = field.hasLevels ? values[level] : index === 0 ? values[0] : undefined;
        if (field.column && (value || !cells[at])) shared[at] = fieldId;
        if (value) cells[at] = value.text;
      }
      checkTableSize(++count, columns.length);
      return { id: object.id, level, isFirst: index === 0, cells: pack(cells), fields: shared };
    });
  });
  return { columns, rows };
}

/** One line of the list of changes: a value, or else an object that was made or deleted. */
export interface ObjectDifference extends ObjectRef {
  /** The paths of the inner archives that it lies in. */
  inside: string[];
  name: string;
  change: 'added' | 'deleted' | 'replaced';
  /** A value that no open archive has is absent. `names` are those of the objects that it lists, by id. */
  value?: { field: ObjectField; level: number; was?: string; is?: string; names: Record<string, string> };
  revert?: Edit;
}

function differencesOf(before: GameObjects, now: GameObjects): ObjectDifference[] {
  const [olds, news] = [before, now].map(
    ({ catalog }) => new Map(catalog.objects.map((each) => [each.kind + each.id, each])),
  );
  const fields = new Map(
    [before, now].flatMap(({ catalog }) =>
      catalog.kinds.flatMap((kind) => kind.fields.map((field) => [field.id, field] as const)),
    ),
  );
  const undoing = (change: ObjectChange): Edit => ({ kind: 'objects', changes: [change], pastLimits: true });
  return now.changedSince(before).flatMap((object): ObjectDifference[] => {
    const [old, current] = [olds, news].map((all) => all.get(object.kind + object.id));
    const line = { ...object, inside: [], name: nameOfObject((current ?? old)!) };
    if (!current && old!.isCustom) return [{ ...line, change: 'deleted' }];
    if (!old && current!.isCustom)
      return [{ ...line, change: 'added', revert: undoing({ action: 'remove', ...object }) }];
    const details = [before, now].map((objects) =>
      objects.mayHave(object) ? objects.describe(object) : undefined,
    );
    const [former, latest] = details.map((each): ObjectDetails['fields'] => each?.fields ?? new Map());
    return [...new Set([...latest.keys(), ...former.keys()])].flatMap((field) =>
      Object.keys({ ...former.get(field), ...latest.get(field) }).flatMap((key): ObjectDifference[] => {
        const level = Number(key);
        const [was, is] = [former, latest].map((values) => values.get(field)?.[level]);
        // A level that came or went with the count of levels brings what it inherits, and that is no change.
        const isInBoth = level === 0 || details.every((each) => each?.levels.includes(level));
        const isStored = was?.canReset || is?.canReset;
        if (isStored ? was?.text === is?.text : !isInBoth || (was?.text ?? '') === (is?.text ?? ''))
          return [];
        const text = was?.path || !is?.canReset || was?.text !== is.stock ? was?.text : undefined;
        const { type } = fields.get(field)!;
        const listed =
          type.kind === 'objects'
            ? listItems(`${was?.text ?? ''},${is?.text ?? ''}`).flatMap((id) =>
                type.kinds.flatMap((kind) => news.get(kind + id) ?? []),
              )
            : [];
        const names = Object.fromEntries(listed.map((each) => [each.id, nameOfObject(each)]));
        const value = { field: fields.get(field)!, level, was: was?.text, is: is?.text, names };
        return [
          {
            ...line,
            change: 'replaced',
            value,
            revert: undoing({ action: 'set', ...object, field, level, text }),
          },
        ];
      }),
    );
  });
}

/** What the pending changes do to objects, whichever editor made them. With those of inner archives. */
export async function objectChanges(workspace: Workspace, { id }: OfArchive): Promise<ObjectDifference[]> {
  const opened = workspace.archive(id);
  const changed = opened.changedIds();
  const [hasObjects, hasOwnChanges] = [
    opened.game.objects,
    changed.some((file) => opened.stateOf(file).length > 0),
  ];
  let lines: ObjectDifference[] = [];
  if (hasObjects && hasOwnChanges) {
    const now = await objectsOf(workspace, opened);
    lines = differencesOf(await objectsOf(workspace, opened, 'original'), now);
  }
  for (const file of changed.filter((each) => opened.hasInnerChanges(each))) {
    const inner = await objectChanges(workspace, await opened.openInner(file));
    const { path } = opened.item(file)!;
    lines = lines.concat(
      inner.map(({ inside, revert: edit, ...line }) => ({
        ...line,
        inside: [path, ...inside],
        revert: edit && { kind: 'inside', file, edit },
      })),
    );
  }
  return lines;
}
