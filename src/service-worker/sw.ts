import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { DOWNLOAD_FOLDER } from '../platform/downloadProtocol';
import { serveDownloads } from './downloads';

declare const self: ServiceWorkerGlobalScope;

if (self.registration.scope === new URL(DOWNLOAD_FOLDER, self.location.href).href) serveDownloads(self);
else {
  precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
  cleanupOutdatedCaches();
  self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
}
