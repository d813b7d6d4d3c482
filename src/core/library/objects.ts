import type * as api from '../api';
import type {
  ObjectCatalog,
  ObjectChange,
  ObjectDetails,
  ObjectRef,
  ObjectSummary,
} from '../contracts/objects';
import { isNumeric } from '../filetypes/shared/tables/fieldValues';
import { kindOf, refuseArgument } from './arguments';

// Between the library's plain values and the workspace's objects.

export const objectOf = ({ kind, id, name, base, isCustom }: ObjectSummary): api.GameObject => ({
  kind,
  id,
  ...(name && { name }),
  ...(base && { base }),
  isCustom,
});

export function objectRef(kind: string, id: string): ObjectRef {
  for (const [name, value] of Object.entries({ kind, id }))
    if (typeof value !== 'string') refuseArgument(name, 'string', value);
  return { kind, id };
}

/** The fields that have a value. */
export function fieldsOf({ kinds }: ObjectCatalog, { kind }: ObjectRef, details: ObjectDetails): api.Fields {
  const { fields } = kinds.find(({ id }) => id === kind)!;
  const entries = fields.flatMap(({ id, type, hasLevels }) => {
    const levels = Object.entries(details.fields.get(id) ?? {}).map(
      ([level, value]) => [level, isNumeric(type) ? Number(value!.text) : value!.text] as const,
    );
    return levels.length > 0
      ? [[id.replace('\0', ''), hasLevels ? Object.fromEntries(levels) : levels[0][1]]]
      : [];
  });
  return Object.fromEntries(entries) as api.Fields;
}

export function changesFor(object: ObjectRef, fields: api.FieldChanges): ObjectChange[] {
  if (kindOf(fields) !== 'Object') refuseArgument('fields', 'object', fields);
  return Object.entries(fields).flatMap(([field, given]) => {
    const levels = kindOf(given) === 'Object' ? Object.entries(given as object) : [['0', given]];
    return levels.map(([level, value]): ObjectChange => {
      if (value !== null && !['string', 'number', 'boolean'].includes(typeof value))
        refuseArgument(field, 'string | number | boolean | null | { [level]: value }', value);
      const text = value === null ? undefined : String(typeof value === 'boolean' ? Number(value) : value);
      return { action: 'set', ...object, field: field.padEnd(4, '\0'), level: Number(level), text };
    });
  });
}
