import { pack } from '../../../testing/bytes';
import { assetFixture, openSample } from '../../../testing/files';
import { extensionOf } from '../../base/paths';
import { fittingLayouts, readDefinition } from '../../filetypes/dbc/definition';
import { readDbc } from '../../filetypes/dbc/file';
import { NAMED_RACES, RACES_DEFINITION } from '../../filetypes/dbc/fixtures';
import { exportCsv, importCsv } from './tableCsv';
import { packTable } from './tableModel';

const EDITED = ['excel.txt', 'pets.csv', 'units.slk', 'diablo.tbl', 'starcraft.tbl', 'races.dbc'];

const TWINS = packTable({
  header: ['name', 'cost'],
  rows: [
    ['a', '1'],
    ['a', '2'],
    ['b', '3'],
  ],
});

async function editAndRead(bytes, name) {
  const open = (content) => openSample(content, name, { type: extensionOf(name) });
  const file = await open(bytes);
  const { header, rows } = await file.decode('table');
  const cells = [{ row: 0, column: header.length - 1, text: '7' }];
  const edited = await file.apply({ kind: 'table', cells, insert: [{ before: rows.length, copyOf: 0 }] });
  await (await open(edited.bytes)).decode('table');
}

/** Edits of damaged tables, damaged definitions and damaged CSV imports. */
export const fuzzTargets = () => [
  ...EDITED.map((name) => ({
    name: `editing ${name}`,
    bytes: assetFixture(name),
    run: (input) => editAndRead(input, name),
  })),
  {
    name: 'Races.dbd',
    bytes: pack(RACES_DEFINITION),
    run: async (input) => fittingLayouts(readDefinition(input), readDbc(NAMED_RACES)),
  },
  {
    name: 'importing rows by their ids',
    bytes: new TextEncoder().encode(exportCsv(TWINS, [2, 0, 1])),
    run: async (input) => importCsv(TWINS, input),
  },
  {
    name: 'importing pets.csv',
    bytes: assetFixture('pets.csv'),
    run: async (input) =>
      importCsv(
        packTable(await (await openSample(assetFixture('pets.csv'), 'pets.csv')).decode('table')),
        input,
      ),
  },
];
