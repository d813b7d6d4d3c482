import type { FileFormat } from '../../contracts/fileType';
import type { PlayerText } from '../../contracts/playerTexts';
import { changedTexts, withUniqueKeys } from '../shared/playerTexts/spans';
import { referredKey, ReferredStrings, splitReferences } from '../wts/references';
import { editTable } from './editTable';
import { FIELDS, SHOWN_FIELDS } from './fields';
import { idOf, readObjectData, writeObjectData, type FieldChange, type ObjectData } from './objectData';
import { decodeTable, lockOf, rowsOf } from './table';
import { storedValue, TEXT_RULE, valueOf } from './values';

/** Hot keys and effect codes also refer to the wts. They are listed so that their texts there count as unsure. */
function textsOf(data: ObjectData): (PlayerText & { change: FieldChange })[] {
  const texts = rowsOf(data).flatMap((row) => {
    const { object, change } = row;
    if (change?.type !== 'text') return [];
    const [text, unsure] = [valueOf(change), !SHOWN_FIELDS.has(change.field)];
    if (unsure && !referredKey(text)) return [];
    const level = change.level > 0 ? [change.level] : [];
    const key = [idOf(object), change.field, ...level].join('.');
    const where = [idOf(object), FIELDS.get(change.field)?.column ?? change.field, ...level].join(' ');
    return { key, where, text, unsure, readOnly: lockOf(row), change };
  });
  return withUniqueKeys(texts);
}

export const format: FileFormat = {
  decode: { table: decodeTable },
  texts: (bytes, context) => ({
    ...splitReferences(textsOf(readObjectData(bytes, context.extension)), context),
    rule: TEXT_RULE,
  }),
  apply: {
    table: editTable,
    async texts(bytes, edit, context) {
      const data = readObjectData(bytes, context.extension);
      const strings = await ReferredStrings.of(context);
      for (const [old, text] of changedTexts(textsOf(data), edit))
        old.change.value = storedValue('text', text, old.text, strings);
      strings.writeChanges(context);
      return writeObjectData(data);
    },
  },
};
