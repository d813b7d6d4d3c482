// npx vitest bench --run names
import { bench, describe } from 'vitest';
import { openBytes, testJob } from '../../../testing/archives';
import { corpusArchives } from '../../../testing/corpus';
import { lacksShared } from '../../../testing/environment';
import { buildMpq } from '../../containers/mpq/fixtures';
import { forgetListfile, namedCount, recover } from '../../../testing/nameRecovery';
import { listedEntries } from '../../contracts/archive';
import { mergeArchives } from '../merge/merge';
import { MiB } from '../../base/bytes';
import { memorySource } from '../../base/source';
import { applyUserListfile } from './listfile';
import { tryPattern } from './patterns';

const ONCE = { iterations: 1, time: 0, warmupIterations: 0, warmupTime: 0, throws: true };

/** Processor time, which other programs on the machine disturb less than the clock. */
async function secondsOf(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 10_000) / 100;
}

async function measureCorpus(): Promise<void> {
  const [asTheyAre, byGame] = [{}, {}];
  for (const { name, bytes } of [...corpusArchives('mpq'), ...corpusArchives('gdf')]) {
    const archive = await openBytes(bytes);
    const before = namedCount(archive);
    if (before < listedEntries(archive).length) {
      const seconds = await secondsOf(() => recover(archive));
      asTheyAre[name] = { files: listedEntries(archive).length, before, after: namedCount(archive), seconds };
    }

    const stripped = await openBytes(bytes);
    const forgotten = forgetListfile(stripped);
    if (forgotten.length === 0) continue;
    const seconds = await secondsOf(() => recover(stripped));
    for (const game of [stripped.game.id, 'all']) {
      const row = (byGame[game] ??= { archives: 0, names: 0, recovered: 0, slowest: 0 });
      row.archives++;
      row.names += forgotten.length;
      row.recovered += forgotten.filter((entry) => entry.name).length;
      row.slowest = Math.max(row.slowest, seconds);
    }
  }
  console.table(asTheyAre);
  console.table(byGame);
}

async function measureScale(): Promise<void> {
  // Every other file is named by the one before it. The rest cannot be found, so every budget is used up.
  const nameOf = (index: number): string =>
    `World\\Zone${index % 997}\\${Math.imul(index, 0x9e3779b1).toString(36)}.txt`;
  const files = Array.from({ length: 200_000 }, (_, index) => ({
    name: nameOf(index),
    data: index % 2 ? 'nothing' : `next = "${nameOf(index + 1)}"`,
  }));
  const bytes = buildMpq({ files, listfile: false });
  const [large, other] = [await openBytes(bytes), await openBytes(bytes)];
  const small = await openBytes(buildMpq({ files: files.slice(0, 500), listfile: false }));
  const list = memorySource(Buffer.alloc(150 * MiB, files.map(({ name }) => `Other\\${name}\r\n`).join('')));
  const ignore = (): void => {};
  console.table({
    'recovering 200,000 nameless files': await secondsOf(() => recover(large)),
    'merging two such archives': await secondsOf(() => mergeArchives([large, other])),
    'a list of 150 MiB': await secondsOf(() => applyUserListfile([small], list, testJob(), ignore)),
    'a pattern of 102,400,000 names': await secondsOf(() =>
      tryPattern(small, 'Pic?????.czip', testJob(), ignore),
    ),
  });
  console.log(`${namedCount(large)} of the 200,000 were named.`);
}

// Each prints a table of its own, and runs once however often the runner calls it.
for (const [measure, skip] of [
  [measureCorpus, lacksShared],
  [measureScale, false],
] as const) {
  let result;
  describe.skipIf(skip)(measure.name, () => bench('in all', () => (result ??= measure()), ONCE));
}
