import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { ROOT } from '../../support/servers.js';
import { CORPUS } from '../archives.js';
import { seconds } from '../session.js';

const DOTA = 'w3-prot-dota-652c.w3x';

/** Loads the core anew, so that nothing is cached or compiled yet. */
async function trial() {
  const server = await createServer({
    root: ROOT,
    logLevel: 'error',
    server: { middlewareMode: true, watch: null, ws: false },
  });
  try {
    const load = (path) => server.ssrLoadModule(`/src/core/${path}.ts`);
    const { openInWorkspace } = await load('workspace/fixtures');
    const { audited } = await load('games/warcraft3/audits/fixtures');
    await load('games/warcraft3/audits/audit');
    const map = await openInWorkspace(new Uint8Array(readFileSync(join(CORPUS, 'mpq', DOTA))), {
      name: DOTA,
    });
    async function afterChanging(path) {
      await map.add({ [path]: Buffer.concat([await map.read(path), Buffer.from('\r\n')]) });
      return seconds(() => audited(map));
    }
    const whole = await seconds(() => audited(map));
    return {
      whole,
      text: await afterChanging('Units/ItemFunc.txt'),
      script: await afterChanging('scripts/war3map.j'),
    };
  } finally {
    await server.close();
  }
}

export default {
  check: {
    what: 'Core, checking DotA: whole, after an edit of its items, and after one of its script',
    async measure({ repeat }) {
      if (!CORPUS) return undefined;
      const { whole, text, script } = await repeat(trial, 3);
      return `${[whole, text, script].map((time) => time.toFixed(2)).join(', ')} s`;
    },
  },
};
