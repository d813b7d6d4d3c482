import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRef } from '../../testing/archives';
import { assetFixture, decodeAs } from '../../testing/files';
import { buildMpq } from '../containers/mpq/fixtures';
import { isSpecialName } from '../containers/shared/naming';
import { ZipWriter } from '../containers/zip/zipWriter';
import { hasContent, itemContent } from '../contracts/item';
import { painting } from '../filetypes/shared/pixels/painting.fixtures';
import { encodePng } from '../filetypes/shared/pixels/png';
import { openInWorkspace, Reviewer } from './fixtures';

// Names that an extraction must change, that it changes into each other, or that look like a wrapping folder.
const folder = fc.constantFrom(
  'a',
  'A',
  'x?',
  'x*',
  'x_',
  'x_ (2)',
  'con',
  'end.',
  'É',
  'é',
  'test',
  '__MACOSX',
  'a.txt',
);
const stem = fc.constantFrom('a', 'a (2)', 'a (de-DE)', 'q?', 'q*', 'q_', 'nul', 'É', 'é', 'a-1-1');
const entry = fc.record({
  folders: fc.array(folder, { maxLength: 2 }),
  stem,
  extension: fc.constantFrom('.txt', '.txt', '.blp', '.tga', '.png', ''),
  locale: fc.constantFrom(0, 0, 0, 0x407),
  listed: fc.constantFrom(true, true, true, false),
  /** Pending when the files are extracted. */
  pending: fc.constantFrom(undefined, undefined, undefined, undefined, 'added', 'deleted'),
  /** Done to its extracted file. */
  change: fc.constantFrom(undefined, undefined, 'edit', 'edit', 'remove'),
});
const scenario = fc.record({
  entries: fc.array(entry, { minLength: 1, maxLength: 14 }),
  png: fc.boolean(),
  lowerCase: fc.boolean(),
  way: fc.constantFrom('program', 'zip', 'wrapped zip', 'folder'),
  deleteMissing: fc.boolean(),
  newIn: fc.nat(),
});

const PICTURES = { '.blp': 'alpha8.blp', '.tga': 'runs.tga', '.png': 'rgba.png' };
const nameOf = ({ folders, stem, extension }) => [...folders, stem + extension].join('\\');
const dataOf = ({ extension }, index) =>
  PICTURES[extension] ? assetFixture(PICTURES[extension]) : `text ${index}`;

async function zipOf(files) {
  const parts = [];
  const zip = new ZipWriter(async (bytes) => void parts.push(bytes.slice()));
  for (const [path, bytes] of Object.entries(files)) await zip.add({ path, size: bytes.length }, bytes);
  await zip.finish();
  return { 'test.zip': Buffer.concat(parts) };
}

async function contentsById({ opened }) {
  const contents = new Map();
  for (const item of opened.items.filter((each) => hasContent(each) && !isSpecialName(each.path)))
    contents.set(item.id, Buffer.from(await readRef(itemContent(item))));
  return contents;
}

async function openWithPendingWork(entries) {
  const stored = entries.filter(({ pending }) => pending !== 'added');
  const files = stored.map((each, index) => ({
    name: nameOf(each),
    data: dataOf(each, index),
    locale: each.locale,
    listed: each.listed,
  }));
  const archive = await openInWorkspace(buildMpq({ files }));
  const deleted = archive.opened.items.filter(({ entry }) => stored[entry.block]?.pending === 'deleted');
  await archive.edit({ kind: 'delete', files: deleted.map(({ id }) => id) });
  for (const each of entries.filter(({ pending }) => pending === 'added'))
    await archive.import(
      { [nameOf(each).replaceAll('\\', '/')]: dataOf(each, 'added') },
      { fromTopLevel: true, asIs: true },
    );
  return archive;
}

test('extract, change and import touches exactly what was changed', async () => {
  await fc.assert(
    fc.asyncProperty(scenario, async ({ entries, png, lowerCase, way, deleteMissing, newIn }) => {
      const archive = await openWithPendingWork(entries);
      const owners = [];
      const files = await archive.extract({ png, lowerCase }, undefined, ({ id }) => owners.push(id));
      const before = await contentsById(archive);
      // By id: the new bytes, the width of the new picture, or null for a file that is gone.
      const expected = new Map();
      const extracted = Object.keys(files);
      for (const [index, path] of extracted.entries()) {
        const [id, { change }] = [owners[index], entries[index % entries.length]];
        if (!before.has(id) || !change) continue;
        const isPicture = /\.(blp|tga|png)$/.test(path);
        if (change === 'remove') {
          delete files[path];
          if (deleteMissing && !/__MACOSX\//i.test(path)) expected.set(id, null);
        } else if (isPicture) {
          files[path] = await encodePng(painting(20 + index, 4));
          expected.set(id, 20 + index);
        } else expected.set(id, (files[path] = Buffer.from(`changed ${index}`)));
      }
      const newPath = extracted[newIn % extracted.length].replace(/[^/]*$/, 'fresh.txt');
      const isAdded = !/__MACOSX\/|\(unnamed\)/i.test(newPath);
      if (isAdded) files[newPath] = Buffer.from('fresh');

      const wrapped = Object.fromEntries(
        Object.entries(files).map(([path, bytes]) => [`test/${path}`, bytes]),
      );
      const brought = {
        program: files,
        folder: wrapped,
        zip: await zipOf(files),
        'wrapped zip': await zipOf(wrapped),
      }[way];
      // The user ticks every line, and says that the folder only wraps the files where that is asked.
      const attendant =
        way === 'program'
          ? undefined
          : new Reviewer({ ifAsked: way === 'zip' ? 'As they stand' : 'What is inside test:' }, 'take all');
      const report = await archive.import(
        brought,
        { deleteMissing, fromTopLevel: way === 'program' },
        attendant,
      );
      expect([report.problems, report.skipped]).toEqual([[], []]);

      const after = await contentsById(archive);
      const added = [...after].filter(([id]) => !before.has(id));
      expect(added.map(([, bytes]) => String(bytes))).toEqual(isAdded ? ['fresh'] : []);
      for (const [id, bytes] of before) {
        const wanted = expected.has(id) ? expected.get(id) : bytes;
        if (typeof wanted !== 'number') expect(after.get(id) ?? null).toEqual(wanted);
        else
          expect(
            (await decodeAs('picture', after.get(id), archive.opened.item(id).path.slice(-3))).width,
          ).toBe(wanted);
      }
    }),
    { seed: 22, numRuns: process.env.RELIQUARY_LONG ? 3000 : 150 },
  );
}, 600_000);
