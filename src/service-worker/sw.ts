import { expose } from 'comlink';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import {
  attachmentHeader,
  DOWNLOAD_FOLDER,
  type DownloadMessage,
  type DownloadStream,
} from '../platform/downloadProtocol';

/** If the browser has not asked for the download by then, it has blocked it. */
const PICKUP_MS = 30_000;

/**
 * V8 looks for spent buffers when one is allocated, not when one arrives by transfer.
 * Without this, some 400 MB of chunks that were already written pile up here.
 */
function inviteCollection(): void {
  new Uint8Array(1024).fill(0);
}

/** Turns bytes that the page sends into the response of a download. Nothing here touches the network. */
function serveDownloads(scope: ServiceWorkerGlobalScope): void {
  const waiting = new Map<string, Response>();
  const running = new Set<string>();
  const prefix = new URL(DOWNLOAD_FOLDER, scope.location.href).href;

  function start({ id, fileName }: DownloadMessage): DownloadStream {
    let controller: TransformStreamDefaultController;
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      start: (given) => void (controller = given),
    });
    const writer = writable.getWriter();
    const headers = {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': attachmentHeader(fileName),
      'X-Content-Type-Options': 'nosniff',
    };
    waiting.set(id, new Response(readable, { headers }));
    running.add(id);
    writer.closed.catch(() => running.delete(id));
    setTimeout(() => waiting.delete(id) && running.delete(id), PICKUP_MS);
    return {
      ready() {},
      write(bytes) {
        inviteCollection();
        return writer.write(bytes);
      },
      close: () => writer.close().then(() => void running.delete(id)),
      // The writer's own abort would wait for a write that a paused download never takes.
      abort: () => controller.error(new Error('The job did not finish')),
    };
  }

  scope.addEventListener('message', ({ data, ports: [port] }) => {
    const message = data as DownloadMessage;
    if (message.kind === 'start') expose(start(message), port);
    else if (message.kind === 'ping') port.postMessage(running.has(message.id));
  });

  scope.addEventListener('fetch', (event) => {
    const id = event.request.url.startsWith(prefix) ? event.request.url.slice(prefix.length) : '';
    const response = waiting.get(id);
    waiting.delete(id);
    if (response) event.respondWith(response);
  });
}

declare const self: ServiceWorkerGlobalScope;

if (self.registration.scope === new URL(DOWNLOAD_FOLDER, self.location.href).href) serveDownloads(self);
else {
  precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
  cleanupOutdatedCaches();
  self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
}
