import type { TableSchema } from '../../contracts/views/table';

/** The first column is unique in only 41 of the 62 stock tables. Those that are not listed go by it. */
const KEYS: [tables: string, key: string[]][] = [
  ['armor weapons misc gems compcode properties monmode plrmode shrines itemtypes', ['code']],
  ['lvlprest', ['Def']],
  ['lvlmaze', ['Level']],
  ['lvlsub', ['File']],
  ['hireling', ['Id', 'Level', 'Version']],
  ['itemratio', ['Version', 'Uber', 'Class Specific']],
  ['magicprefix magicsuffix objects uniquetitle monseq monpreset monequip', []],
];

export default function schemaOf(path: string): TableSchema | undefined {
  const name = /(?:^|\/)excel\/(\w+)\.txt$/.exec(path)?.[1];
  const key = KEYS.find(([tables]) => tables.split(' ').includes(name!))?.[1];
  return key && { key };
}
