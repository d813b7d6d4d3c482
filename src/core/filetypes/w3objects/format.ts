import type { FileFormat } from '../../contracts/fileType';
import type { PlayerText } from '../../contracts/playerTexts';
import { assetReferences, type NamedAsset } from '../shared/assetReferences';
import { changedTexts, withUniqueKeys } from '../shared/playerTexts/spans';
import { referredKey, ReferredStrings, splitReferences } from '../wts/references';
import { editTable } from './editTable';
import { FIELDS, SHOWN_FIELDS } from './fields';
import { idOf, readObjectData, writeObjectData, type FieldChange, type ObjectData } from './objectData';
import { decodeTable, describeCell, lockOf, rowsOf, subjectOf } from './table';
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

const ASSET_TYPES: Record<string, NamedAsset['kind']> = {
  model: 'model',
  modelList: 'model',
  icon: 'picture',
  texture: 'picture',
  pathingTexture: 'picture',
};

function assetsOf(data: ObjectData): NamedAsset[] {
  return rowsOf(data).flatMap((row, index) => {
    const { change } = row;
    if (change?.type !== 'text') return [];
    const at = { row: index + 1, column: 'Value', subject: subjectOf(row) };
    const { type = '' } = FIELDS.get(change.field) ?? {};
    const hasVariations = change.field === 'dfil' || change.field === 'bfil';
    const paths = SHOWN_FIELDS.has(change.field) ? [] : valueOf(change).split(',');
    return paths
      .filter((path) => !referredKey(path))
      .map((path) => ({ path, at, kind: ASSET_TYPES[type], hasVariations }));
  });
}

export const format: FileFormat = {
  isItsTable: true,
  decode: { table: decodeTable },
  describeCell,
  references: (bytes, context) =>
    assetReferences(assetsOf(readObjectData(bytes, context.extension)), context),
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
