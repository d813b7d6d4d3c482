import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { describeError } from '../describeError';

/** The browser keeps the offline copy and the remembered names by port, so the default is a fixed one. */
const DEFAULT_PORT = 8642;

export async function serve({ port = DEFAULT_PORT }: { port?: number }): Promise<void> {
  // Counted from the bundle in .cli/.
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  const server = createServer(sirv(site, { dev: true, etag: true })).listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: Error) => {
    throw new Error(`Port ${port} cannot be used: ${describeError(error)} Choose another with --port.`);
  });
  process.stdout.write(
    `Reliquary is running at http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`,
  );
}
