let registration: Promise<ServiceWorkerRegistration | undefined> = Promise.resolve(undefined);

/**
 * A new version waits until every tab of the old one is closed. Taking over sooner
 * would remove the files that a tab with unsaved edits still needs in order to save.
 */
export function registerServiceWorker(onUpdateWaiting: () => void): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  registration = navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  void registration.then((registered) => {
    const check = (): void => {
      if (registered?.waiting && registered.active) onUpdateWaiting();
    };
    registered?.addEventListener('updatefound', () =>
      registered.installing?.addEventListener('statechange', check),
    );
    check();
  });
}

/** Waits for a first installation that is under way. Undefined where there is no service worker. */
export async function activeServiceWorker(): Promise<ServiceWorker | undefined> {
  const registered = await registration;
  const worker = registered?.active ?? registered?.waiting ?? registered?.installing;
  while (worker && worker.state !== 'activated' && worker.state !== 'redundant') {
    await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
  }
  return worker?.state === 'activated' ? worker : undefined;
}
