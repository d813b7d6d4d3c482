import { openBytes, readRef, refOf, testJob } from '../../../testing/archives';
import { text, tolerate } from '../../../testing/fuzzTargets';
import { ReliquaryError } from '../../base/problems';
import { buildMpq } from '../../containers/mpq/fixtures';
import { buildZip } from '../../containers/zip/fixtures';
import { contentOf } from '../../contracts/archive';
import { identifyFiles } from './identify';
import { unzipped } from './unzip';

async function run(bytes) {
  const [found] = await identifyFiles(
    [{ path: 'a.zip', content: refOf(bytes), size: bytes.length }],
    testJob(),
  );
  for (const { problem } of found.refused ?? [found]) if (problem) tolerate(new ReliquaryError(problem));
  for (const archive of found.archives ?? []) await unzipped(archive, testJob()).catch(tolerate);
  const zip = await openBytes(bytes);
  for (const entry of zip.entries)
    if (!entry.problem && entry.size < 2 ** 16) await readRef(contentOf(zip, entry)).catch(tolerate);
}

export function fuzzTargets() {
  const map = buildMpq({ files: [{ name: 'a.txt', data: 'a' }] });
  const files = { '地图/a.w3x': map, 'readme.txt': text, 'more.zip': buildZip({ 'b.scx': map }) };
  return [
    { name: 'a zip with GBK names', bytes: buildZip(files, { codePage: 'gbk' }), run },
    { name: 'a stored zip64', bytes: buildZip(files, { stored: true, zip64: true }), run },
  ];
}
