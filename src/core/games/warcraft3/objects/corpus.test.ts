import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { lacksShared, sharedPath } from '../../../../testing/environment';
import { seededRandom } from '../../../../testing/random';
import { readOutside } from '../../../filetypes/shared/playerTexts/testing.fixtures';
import { openArchive } from '../../../index';
import { openInWorkspace } from '../../../workspace/fixtures';
import { warcraftMap } from '../fixtures';

const EDITS_PER_KIND = 12;
const namesIn = (folder) => (lacksShared ? [] : readdirSync(sharedPath(folder)));
const read = (path) => new Uint8Array(readFileSync(sharedPath(path)));

const LOOSE = 'corpus/data/w3obj';
const groupOf = (name) => name.replace(/-war3map.*/, '');
const maps = [
  ...['corpus/mpq', 'corpus/views/maps'].flatMap((folder) =>
    namesIn(folder).flatMap((name) =>
      /\.w3[mxn]$/.test(name) ? [[name, () => read(`${folder}/${name}`)]] : [],
    ),
  ),
  ...[...new Set(namesIn(LOOSE).map(groupOf))].map((group) => {
    const files = namesIn(LOOSE).filter((name) => groupOf(name) === group);
    return [
      `${group}.w3x`,
      () =>
        warcraftMap(
          Object.fromEntries(files.map((name) => [name.slice(group.length + 1), read(`${LOOSE}/${name}`)])),
        ),
    ];
  }),
];

function outside(kind, text) {
  const parser = createRequire(import.meta.url)(`mdx-m3-viewer-th/dist/cjs/parsers/${kind}/file`);
  const file = new (parser.default ?? parser.IniFile)();
  file.load(text);
  return file;
}

/** Every value of these files as mdx-m3-viewer reads it, by its object and its place there. */
async function valuesIn(bytes, paths) {
  const archive = await openArchive(bytes, { findNames: false });
  const bytesAt = (path) => archive.read(path).catch(() => undefined);
  const textAt = async (path) => new TextDecoder().decode(await bytesAt(path));
  const values = new Map();
  for (const path of paths) {
    if (/\.slk$/i.test(path)) {
      const [header, ...rows] = outside('slk', await textAt(path)).rows;
      for (const row of rows)
        row?.forEach((text, at) => values.set(`${row[0]} cell ${header[at].toLowerCase()}`, text));
    } else if (/\.txt$/i.test(path)) {
      for (const [id, keys] of outside('ini', (await textAt(path)).replace(/\r?\n/g, '\r\n')).sections)
        for (const [key, text] of keys) values.set(`${id} key ${key.toLowerCase()}`, text);
    } else if (/\.w3.$/i.test(path) && (await bytesAt(path))) {
      const { stringMap } = readOutside('wts', await textAt(path.replace(/(skin)?\.w3.$/i, '.wts')));
      const { originalTable, customTable } = readOutside(
        /[aqd]$/.test(path) ? 'w3d' : 'w3u',
        await bytesAt(path),
      );
      for (const { oldId, newId, modifications } of [...originalTable.objects, ...customTable.objects])
        for (const { id, levelOrVariation, variableType, dataPointer, value } of modifications) {
          const text = stringMap.get(Number(/^TRIGSTR_(\d+)/.exec(value)?.[1]))?.trim() ?? value;
          values.set(
            `${newId.replaceAll('\0', '') || oldId} ${id} ${levelOrVariation}`,
            `${variableType} ${dataPointer} ${text}`,
          );
        }
    }
  }
  return values;
}

describe.skipIf(lacksShared)('seeded edits of real objects', () => {
  const lines = lacksShared
    ? []
    : readFileSync(sharedPath('formats/warcraft3-fields.tsv'), 'utf8').split('\n');
  const facts = new Map(lines.map((line) => [line.split('\t')[0].padEnd(4, '\0'), line.split('\t')]));

  test.each(maps)(
    'an outside reader finds exactly them in %s',
    { timeout: 60_000 },
    async (name, bytesOf) => {
      const [original, random] = [bytesOf(), seededRandom(name.length)];
      const pick = (all) => all[Math.floor(random() * all.length)];
      const map = await openInWorkspace(original, { name });
      const { kinds, objects, unread } = await map.call('listObjects');
      expect(unread).toEqual([]);

      const changes = new Map();
      for (const { id: kind, fields } of kinds) {
        const own = objects.filter((object) => object.kind === kind && object.isOwn);
        for (let count = 0; own.length > 0 && count < EDITS_PER_KIND; count++) {
          const { id } = pick(own);
          const details = await map.call('describeObject', { object: { kind, id } });
          const usable = fields.filter(
            (field) =>
              details.fields.has(field.id) && facts.has(field.id) && /number|text|file/.test(field.type.kind),
          );
          const stored = usable.filter((field) => Object.keys(details.fields.get(field.id)).length > 0);
          const { id: field, type, hasLevels } = pick(count % 2 && stored.length > 0 ? stored : usable);
          const number = 7001 + changes.size + (type.isWhole ? 0 : 0.25);
          const text = type.kind === 'number' ? String(number) : `新 ${number}`;
          changes.set(`${id} ${field}`, {
            action: 'set',
            kind,
            id,
            field,
            level: hasLevels ? pick(details.levels) : 0,
            text,
          });
        }
      }
      await map.edit({ kind: 'objects', changes: [...changes.values()], pastLimits: true });
      const listed = await map.call('objectChanges');
      expect(listed.map(({ id, value }) => `${id} ${value.field.id} ${value.is}`).sort()).toEqual(
        Array.from(changes, ([place, { text }]) => `${place} ${text}`).sort(),
      );
      if (changes.size === 0) return;

      const touched = map.changes().map((line) => line.replace(/^\w+ /, ''));
      const stem = name.endsWith('w3n') ? 'war3campaign' : 'war3map';
      const paths = [
        ...touched,
        ...[...'utahqbd'].flatMap((letter) => [`${stem}.w3${letter}`, `${stem}Skin.w3${letter}`]),
      ];
      const [before, after] = [await valuesIn(original, paths), await valuesIn(await map.save(), paths)];
      const differing = new Set(
        [...before.keys(), ...after.keys()].filter((key) => before.get(key) !== after.get(key)),
      );
      const intended = Array.from(changes.values(), ({ id, field, level, text }) => {
        const [, , storedAs, , , data, , , , , column] = facts.get(field);
        const heading = column.toLowerCase() + (data > 0 && column === 'Data' ? 'abcdefghi'[data - 1] : '');
        const inData = `${id} ${field} ${level}`;
        if (differing.has(inData)) {
          expect(after.get(inData)).toBe(
            `${['int', 'real', 'unreal', 'text'].indexOf(storedAs)} ${Number(data)} ${text}`,
          );
          return inData;
        }
        const cell = `${id} cell ${heading}${level || ''}`;
        const key = differing.has(cell)
          ? cell
          : [...differing].find(
              (each) =>
                each.toLowerCase().startsWith(`${id} key ${heading}`.toLowerCase()) &&
                after.get(each).includes(text),
            );
        expect(after.get(key), inData).toContain(text);
        return key;
      });
      expect([...differing].sort()).toEqual([...new Set(intended)].sort());
    },
  );
});
