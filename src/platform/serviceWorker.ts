import { DOWNLOAD_FOLDER } from './downloadProtocol';

type Registering = Promise<ServiceWorkerRegistration | undefined>;

async function register(scope: string): Registering {
  if (import.meta.env.DEV) return undefined;
  return navigator.serviceWorker?.register('./sw.js', { scope }).catch(() => undefined);
}

let forDownloads: Registering | undefined;

/** It has a scope of its own, so that it is ready long before the offline copy is. */
export function registerDownloadWorker(): void {
  forDownloads = register(`./${DOWNLOAD_FOLDER}`);
}

/**
 * A new version waits until every tab of the old one is closed. Taking over sooner
 * would remove the files that a tab with unsaved edits still needs in order to save.
 */
export async function keepOfflineCopy(onUpdateWaiting: () => void): Promise<void> {
  const registered = await register('./');
  const check = (): void => {
    if (registered?.waiting && registered.active) onUpdateWaiting();
  };
  registered?.addEventListener('updatefound', () =>
    registered.installing?.addEventListener('statechange', check),
  );
  check();
}

/** Waits for a first installation that is under way. Undefined where there is no service worker. */
export async function downloadWorker(): Promise<ServiceWorker | undefined> {
  const registered = await forDownloads;
  const worker = registered?.active ?? registered?.waiting ?? registered?.installing;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  return worker?.state === 'activated' ? worker : undefined;
}
