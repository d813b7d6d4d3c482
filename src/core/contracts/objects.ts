import type { Problem } from '../base/problems';
import type { Wording } from '../base/wording';
import type { EditContext, Resolve } from './fileType';
import type { Markup } from './playerTexts';

/** A unit, an item or the like. */
export interface ObjectRef {
  kind: string;
  id: string;
}

/** Where one value of an object lies. */
export interface Slot extends ObjectRef {
  field: string;
  /** From 1, or 0 for a field without levels. */
  level: number;
}

export interface FieldOption {
  value: string;
  label: Wording;
  /** Another spelling that the game reads. */
  short?: string;
}

/** Every value is a text. A list has commas between its items. */
export type ObjectFieldType =
  /** The limits are those of the game's editor. The game itself takes more. */
  | { kind: 'number'; isWhole: boolean; least?: number; most?: number }
  | { kind: 'switch' }
  /** An open one also takes values that it does not list. */
  | { kind: 'choice'; options: FieldOption[]; isList?: boolean; isOpen?: boolean }
  /** The value is the sum of the options that are on. */
  | { kind: 'flags'; options: FieldOption[] }
  | { kind: 'objects'; kinds: readonly string[]; isList: boolean; mostItems?: number }
  | { kind: 'file'; of: 'picture' | 'model' }
  /** One that is shown to players may have the game's markup. A long one has paragraphs, and a key is one character. */
  | { kind: 'text'; isShown?: boolean; isLong?: boolean; isKey?: boolean };

export interface ObjectField {
  id: string;
  /** In lower case, to stand in a sentence. */
  label: Wording;
  /** As the user's own game words it. */
  gameLabel?: string;
  group: Wording;
  type: ObjectFieldType;
  hasLevels: boolean;
  /** Fields of which an object has one at most share a column of the table. */
  column?: { id: string; label: Wording };
}

export interface ObjectKind {
  id: string;
  title: Wording;
  /** Matches the paths of files that hold this kind alone. */
  files: RegExp;
  /** Matches what may be ids of the game's own. Absent where those are listed. */
  unlistedIds?: RegExp;
  /** Group by group. */
  fields: ObjectField[];
}

export interface ObjectSummary extends ObjectRef {
  /** Without markup. Absent where no open archive has it. */
  name?: string;
  /** What else it goes by, such as a hero's own name. */
  alias?: string;
  icon?: string;
  base?: string;
  /** The archive itself makes or changes it. */
  isOwn: boolean;
  /** It is none of the game's. */
  isCustom: boolean;
}

export interface ObjectCatalog {
  kinds: ObjectKind[];
  objects: ObjectSummary[];
  markup: Markup;
  /** Says which archives would give the game's names and values, where none is open. */
  lacksStock?: Problem;
  unread: { path: string; problem: Problem }[];
}

export interface ObjectValue {
  text: string;
  /** The archive's own file that has it. Absent where it is inherited. */
  path?: string;
  /** The game's, for this object or its base, where its archives are open. */
  stock?: string;
  /** Without it, the object would inherit a value. */
  canReset?: boolean;
}

export interface ObjectDetails {
  /** Those that its fields with levels have. */
  levels: number[];
  /** No open archive says how many there are. */
  mayHaveMoreLevels: boolean;
  /** Every field that it can have, each with the values that are known, by level. */
  fields: Map<string, Record<number, ObjectValue | undefined>>;
  readOnly?: Problem;
  canRemove: boolean;
}

export interface ObjectUses {
  /** Without a field, it is based on the object. */
  objects: (ObjectRef & { field?: string })[];
  lines: { path: string; line: number; text: string }[];
}

export type ObjectChange =
  /** Without a text, the value goes back to the inherited one. */
  | ({ action: 'set'; text?: string } & Slot)
  | ({ action: 'create'; base: string; name?: string } & ObjectRef)
  | ({ action: 'remove' } & ObjectRef);

/** Done whole or not at all. */
export interface ObjectEdit {
  changes: ObjectChange[];
  /** Takes numbers, choices, ids and levels that the game's editor would not. */
  pastLimits?: boolean;
}

/** An archive's objects at one moment, whichever files they lie in. */
export interface GameObjects {
  readonly catalog: ObjectCatalog;
  /** True also of what may be one of the game's that no open archive lists. The others refuse any other object. */
  mayHave(object: ObjectRef): boolean;
  describe(object: ObjectRef): ObjectDetails;
  usesOf(object: ObjectRef): Promise<ObjectUses>;
  /** At least those that differ between an earlier reading and this one. */
  changedSince(before: this): ObjectRef[];
  freeId(base: ObjectRef): string;
  /** The paths that the value of a `file` field may stand for. */
  pathsOf(of: 'picture' | 'model', text: string): string[];
  apply(edit: ObjectEdit, write: EditContext['write']): Promise<void>;
}

/** A file whose content is unchanged comes as the same `RelatedFile`, so what was read of it can be kept by that. */
export interface ObjectSources {
  own: Resolve;
  /** The archive around it, then the game's own. Never another map. */
  beneath: Resolve;
  isMap: boolean;
}
