import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { serveDownloads } from './downloads';

declare const self: ServiceWorkerGlobalScope;

serveDownloads(self);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
