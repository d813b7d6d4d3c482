import { readFileSync, writeFileSync } from 'node:fs';

/**
 * What the released build gave, from e2e/released. To record it, set RELIQUARY_RECORD
 * and point RELIQUARY_BUILD at a built checkout of the release.
 */
export function asReleased(name, actual) {
  const file = new URL(`../released/${name}.json`, import.meta.url);
  if (process.env.RELIQUARY_RECORD && actual)
    writeFileSync(file, `${JSON.stringify(actual, undefined, 2)}\n`);
  return JSON.parse(readFileSync(file, 'utf8'));
}
