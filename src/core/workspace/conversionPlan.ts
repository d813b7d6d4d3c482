import { baseName, extensionOf, pathKey, withoutExtension } from '../base/paths';
import { toLocalProblem } from '../base/problems';
import { openSource } from '../containers/openSource';
import { typeOf, type Item } from '../contracts/item';
import { detectExtension, SNIFF_BYTES } from '../filetypes/detect';
import { image } from '../filetypes/image';
import { fileTypeOf, kindOfExtension } from '../filetypes/registry';
import { kindOf } from '../operations/browse/filter';
import type { ConversionSource } from '../operations/convert/conversion';
import { pathInFormat } from '../operations/convert/newFormats';
import { frameNamed, sourceKindOf } from '../operations/convert/sourceNames';
import { applyChanges, type Change } from '../operations/edit/changes';
import { stageAdd } from '../operations/edit/stage';
import type { Staged } from '../operations/edit/staged';
import { ExportMap } from '../operations/import/exportMap';
import type { ArrivingEdit } from './edits';
import type { Editable } from './editable';

export type Arrival = Extract<Change, { content: unknown }>;

/** One file to make, and the staged changes that it would stand in for. */
export interface PlannedConversion {
  path: string;
  /** Absent for a new file. */
  item?: Item;
  sources: (ConversionSource & { change: Arrival })[];
}

async function detectedType({ content, size }: Arrival, name: string): Promise<string> {
  try {
    const head = await (await openSource(content)).read(0, Math.min(size, SNIFF_BYTES));
    return detectExtension(head, size, extensionOf(name));
  } catch (error) {
    // Storing it will report the cause.
    toLocalProblem(error);
    return 'bin';
  }
}

/** Whether what is put in an item's place is a picture or sound, but not one of the item's type. */
async function isForeign(item: Item, change: Arrival, name: string): Promise<boolean> {
  const kind = kindOf(item);
  if (kind !== 'picture' && kind !== 'sprite' && kind !== 'sound') return false;
  const [found, wanted] = [await detectedType(change, name), typeOf(item)];
  // Even a WAV may need another rate.
  if (kind === 'sound')
    return sourceKindOf(name) === 'sound' || ['sound', 'video'].includes(kindOfExtension(found));
  if (found.replace('jpeg', 'jpg') === wanted.replace('jpeg', 'jpg')) return false;
  // Modders give a TGA a BLP's name on purpose, and some archives come with JPEGs under other names.
  if (extensionOf(name) === wanted) return fileTypeOf(found) === image && found !== item.entry?.detectedType;
  return (
    sourceKindOf(name) === 'picture' || (kindOfExtension(found) === 'picture' && !!fileTypeOf(found)!.views)
  );
}

/** Finds, among an edit's plain changes, those that bring a picture or sound for a file of another type. */
export async function planConversions(
  target: Editable,
  edit: ArrivingEdit,
  changes: readonly Change[],
  takesSounds: boolean,
): Promise<PlannedConversion[]> {
  const planned = new Map<number, PlannedConversion>();
  function plan(item: Item, source: PlannedConversion['sources'][number]): void {
    if (!takesSounds && kindOf(item) === 'sound') return;
    if (!planned.get(item.id)?.sources.push(source))
      planned.set(item.id, { path: item.path, item, sources: [source] });
  }
  let map: ExportMap | undefined;
  for (const change of changes) {
    if (change.kind === 'add' && sourceKindOf(change.path)) {
      map ??= new ExportMap(target.archive, applyChanges(target.archive, target.history.changes));
      const found = map.conversions.targetOf(change.path);
      if (found)
        plan(found.item, {
          name: baseName(change.path),
          content: change.content,
          frame: found.frame,
          change,
        });
    } else if (change.kind === 'replace') {
      const item = target.item(change.id)!;
      const picked = edit.kind === 'replace' ? edit : undefined;
      const name = baseName(picked?.content.path ?? item.path);
      const named = frameNamed(name);
      const isOwnFrame =
        kindOf(item) === 'sprite' &&
        named &&
        pathKey(named.stem) === pathKey(withoutExtension(baseName(item.path)));
      const frame = picked?.frame ?? (isOwnFrame ? named.frame : undefined);
      if (await isForeign(item, change, name)) plan(item, { name, content: change.content, frame, change });
    }
  }
  return [...planned.values()];
}

/** Stages each file under the extension of the chosen format, to be made from what it holds. */
export function planAdditions(
  target: Editable,
  { folder, files }: Extract<ArrivingEdit, { kind: 'add' }>,
  format: string,
): { staged: Staged; plans: PlannedConversion[] } {
  const names = new Map(files.map(({ content, path }) => [content, baseName(path)]));
  const renamed = files.map((file) => ({ ...file, path: pathInFormat(file.path, format) }));
  const staged = stageAdd(target.archive, target.history.changes, folder, renamed);
  const plans = (staged.changes as Arrival[]).map((change) => {
    const item = target.item(change.id);
    const sources = [{ name: names.get(change.content)!, content: change.content, change }];
    return { path: change.kind === 'add' ? change.path : item!.path, item, sources };
  });
  return { staged, plans };
}
