import { ReliquaryError } from '../core/base/problems';
import { openSource } from '../core/containers/openSource';
import { contentOf } from '../core/contracts/archive';
import { itemsOf } from '../core/contracts/item';
import { exportPaths } from '../core/operations/extract/exportPaths';
import { structureViewOf } from '../core/operations/structure/structureView';
import { traceNameIn } from '../core/operations/structure/traceName';
import { openBytes, testJob } from './archives';
import { pack, u32 } from './bytes';
import { mutate, pick } from './mutations';
import { randomBytes, wordyBytes } from './random';

/**
 * A target is valid `bytes` and a way to `run` them. Where changing stored bytes would only
 * garble a cipher or miss the fields, `rebuild` makes a mutant from the inside.
 */

export const text = wordyBytes(700);
export const holed = pack(randomBytes(40), new Uint8Array(400), wordyBytes(160));
const PEEK_BYTES = 2 ** 16;

/** Lets one of our own errors pass, and throws any other. */
export function tolerate(error) {
  if (!(error instanceof ReliquaryError) || error.problem.code === 'unexpected') throw error;
}

async function readBothEnds(archive, entry) {
  const content = await openSource(contentOf(archive, entry));
  for (const offset of new Set([0, Math.max(0, content.size - PEEK_BYTES)])) {
    const { length } = await content.read(offset, PEEK_BYTES);
    if (length !== Math.min(PEEK_BYTES, content.size)) throw new Error(`A read gave ${length} bytes`);
  }
}

async function runArchive(bytes) {
  const archive = await openBytes(bytes);
  const problems = [...archive.oddities, ...archive.faults, ...archive.entries.map((entry) => entry.problem)];
  for (const problem of problems) if (problem) tolerate(new ReliquaryError(problem));
  archive.facts();
  const structure = await structureViewOf(archive);
  for (const table of structure.grids.keys()) structure.rows(table, 'odd', 0, 50);
  structure.annotate({ offset: 0, length: 4096 });
  await traceNameIn(archive, 'a.txt');
  await (await archive.container.signatures?.())?.default(archive, 'a.mpq', testJob());
  exportPaths(itemsOf(archive));
  for (const entry of archive.entries) {
    archive.entryFacts(entry);
    archive.recorded(entry);
    await readBothEnds(archive, entry).catch(tolerate);
  }
}

/** Hooks that each mutate their part of an archive, now and then, before it is encrypted. */
function mutatingHooks(random) {
  const edit = (bytes) => random() < 0.4 && mutate(bytes, random);
  const editNumbers = (numbers) => {
    const fields = Uint32Array.from(numbers);
    if (random() < 0.2) mutate(new Uint8Array(fields.buffer), random);
    return Object.assign(numbers, fields);
  };
  return {
    editHeader: edit,
    editTable: (_, bytes) => edit(bytes),
    editOffsets: editNumbers,
    editSectors: (sectors) =>
      random() < 0.1 && sectors.length > 0 && (sectors[0] = mutate(Buffer.from(sectors[0]), random)),
    editRecords(records) {
      const record = pick(random, records);
      const field = pick(random, ['offset', 'length', 'reserved']);
      record[field] = new Uint32Array(mutate(u32(record[field]), random).buffer)[0];
    },
  };
}

export function archiveTarget(name, build, fixture) {
  const rebuild = (random) => {
    const hooks = mutatingHooks(random);
    return build({ ...fixture, ...hooks, files: fixture.files.map((file) => ({ ...file, ...hooks })) });
  };
  return { name, bytes: build(fixture), rebuild, run: runArchive };
}
