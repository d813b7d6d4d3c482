import { baseName, extensionOf } from '../../base/paths';
import type { ColumnSchema, TableSchema } from '../../contracts/views/table';

/** By table and heading: the UTF-16 units that the game's loaders keep of a text. */
const KEPT: Record<string, Record<string, number>> = {
  'localization.csv': { msg_key: 511, msg_content: 511 },
  'item.csv': { name: 10, description: 64, functiondes: 64 },
  'skill.csv': { skill_name: 11, skill_description: 99, skill_functiondes: 99 },
  'buff.csv': { buff_name: 11, buff_descript: 99 },
  'pet.csv': { pet_name: 19, pet_description: 255 },
  'title.csv': { title_name: 49 },
  'faction.csv': { faction_name: 19, faction_talent: 129, faction_description: 199 },
};

export default function schemaOfTable(path: string): TableSchema | undefined {
  if (extensionOf(path) !== 'csv') return undefined;
  const columns = Object.entries(KEPT[baseName(path)] ?? {}).map(
    ([heading, maxLength]): [string, ColumnSchema] => [
      heading,
      { type: { kind: 'text', maxLength, isFormat: heading === 'msg_content' } },
    ],
  );
  return { hasLiteralQuotes: true, columns: new Map(columns) };
}
