import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** The checkout whose build is tested or measured. */
export const BUILD = process.env.RELIQUARY_BUILD ?? ROOT;
export const DIST = join(BUILD, 'dist');
const SUB_PATH = '/some/sub-path';

/** `tls` is a key and its certificate. */
export async function listen(handler, tls) {
  const server = tls ? createSecureServer(tls, handler) : createServer(handler);
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    origin: `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves the built app as a plain static host would, under a sub-path. `extra` answers everything else. */
export async function serveApp({
  folder = DIST,
  tls,
  extra = (_, response) => response.writeHead(404).end(),
} = {}) {
  const files = sirv(folder, { dev: true });
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    if (!request.url.startsWith(`${SUB_PATH}/`)) return extra(request, response);
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  }, tls);
  return { ...server, url: `${server.origin}${SUB_PATH}/`, requests };
}
