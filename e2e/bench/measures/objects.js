import { join } from 'node:path';
import { CORPUS } from '../archives.js';

const LIMIT_SECONDS = 1;

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export default {
  objects: {
    what: 'Library, listing DotA’s objects, then setting a cooldown and reading it back',
    target: `${LIMIT_SECONDS} s each`,
    async measure({ repeat }) {
      if (!CORPUS) return undefined;
      const { openArchive } = await import('../../../.cli/library.js');
      const { list, edit } = await repeat(async () => {
        const map = await openArchive(join(CORPUS, 'mpq/w3-prot-dota-652c.w3x'));
        return {
          list: await secondsOf(() => map.objects()),
          edit: await secondsOf(async () => {
            await map.setFields('ability', 'A06I', { acdn: { 1: 5 } });
            await map.readFields('ability', 'A06I');
          }),
        };
      });
      return {
        result: `${list.toFixed(2)}, ${edit.toFixed(2)} s`,
        met: Math.max(list, edit) <= LIMIT_SECONDS,
      };
    },
  },
};
