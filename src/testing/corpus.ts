import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { lacksShared, sharedPath } from './environment';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** `folder` is "mpq" or "gdf". */
export function corpusArchive(folder, name) {
  const path = sharedPath('corpus', folder, name);
  return {
    name,
    path,
    get bytes() {
      return new Uint8Array(readFileSync(path));
    },
    get expected() {
      return JSON.parse(readFileSync(`${path}.expected.json`, 'utf8'));
    },
  };
}

/** Without the corpus there is one placeholder, so that the skipped tests still show. */
export function corpusArchives(folder) {
  if (lacksShared) return [corpusArchive(folder, `corpus/${folder}`)];
  return readdirSync(sharedPath('corpus', folder))
    .filter((file) => file.endsWith('.expected.json'))
    .map((file) => corpusArchive(folder, file.replace('.expected.json', '')));
}
