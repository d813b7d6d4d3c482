import type { Wording } from '../../core/base/wording';
import type {
  ObjectCatalog,
  ObjectField,
  ObjectFieldType,
  ObjectKind,
  ObjectSummary,
} from '../../core/contracts/objects';
import { listItems, optionFor } from '../../core/filetypes/shared/tables/fieldValues';
import { matchingObjects, nameOfObject } from '../../core/operations/objects/names';
import { t } from '../../i18n';
import { words } from './words';

export const capitalised = (label: Wording): string => t(label).replace(/^./, (first) => first.toUpperCase());

/** A field's label as it stands beside an object's name. */
export const slotLabel = (name: string, { label }: ObjectField, level: number): string =>
  t(level > 0 ? words.slotWithLevel : words.slot, { name, field: t(label), level });

/** Looks up the objects and fields of one reading. */
export class Catalog {
  private readonly objects: Map<string, ObjectSummary>;
  private readonly fields: Map<string, ObjectField>;

  constructor(readonly all: ObjectCatalog) {
    this.objects = new Map(all.objects.map((object) => [object.kind + object.id, object]));
    this.fields = new Map(
      all.kinds.flatMap(({ id, fields }) => fields.map((field) => [id + field.id, field] as const)),
    );
  }

  kind = (id: string): ObjectKind => this.all.kinds.find((kind) => kind.id === id)!;

  field = (kind: string, id: string): ObjectField | undefined => this.fields.get(kind + id);

  /** One that is not listed is taken for the game's. */
  object(kinds: readonly string[], id: string): ObjectSummary {
    const [found] = kinds.flatMap((kind) => this.objects.get(kind + id) ?? []);
    return found ?? { kind: kinds[0], id, isOwn: false, isCustom: false };
  }

  /** Where the game's own are not listed, an id that was typed in full is offered too. */
  matching(kinds: readonly string[], typed: string): ObjectSummary[] {
    const found = matchingObjects(
      this.all.objects.filter(({ kind }) => kinds.includes(kind)),
      typed,
    );
    const id = typed.trim();
    const isUnlisted = this.kind(kinds[0]).unlistedIds?.test(id) && found[0]?.id !== id;
    return isUnlisted ? [...found, this.object(kinds, id)] : found;
  }

  /** A value in words, where it is stored as a code. */
  worded(type: ObjectFieldType, text: string): string {
    return wordedValue(type, text, (id, kinds) => nameOfObject(this.object(kinds, id)));
  }
}

const [SHORT_VALUE, CONTEXT] = [36, 14];

/** Two long texts without most of what they start and end with alike, so that a line has room for the difference. */
export function aroundDifference(was: string, is: string): string[] {
  const [old, now] = [[...was], [...is]];
  if (Math.max(old.length, now.length) <= SHORT_VALUE) return [was, is];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [from, cut] = [head, tail].map((length) => Math.max(0, length - CONTEXT));
  return [old, now].map(
    (letters) => `${from ? '…' : ''}${letters.slice(from, letters.length - cut).join('')}${cut ? '…' : ''}`,
  );
}

export function wordedValue(
  type: ObjectFieldType,
  text: string,
  nameOf: (id: string, kinds: readonly string[]) => string,
): string {
  if (text === '') return text;
  if (type.kind === 'objects')
    return listItems(text)
      .map((id) => nameOf(id, type.kinds))
      .join(', ');
  if (type.kind === 'switch') return t(Number(text) ? words.yes : words.no);
  if (type.kind !== 'choice' && type.kind !== 'flags') return text;
  const items =
    type.kind === 'choice'
      ? listItems(text)
      : type.options.flatMap(({ value }) => (Number(text) & Number(value) ? value : []));
  const labels = items
    .map((item) => optionFor(type.options, item)?.label)
    .map((label, at) => (label ? t(label) : items[at]));
  return labels.join(', ') || text;
}
