import { message } from '../i18n';
import { BrowserChangeStore } from '../platform/changeStore';
import { notify } from './notices';
import { words } from './words';

/** Tells this page that another tab has written to the store. */
export const otherTabs = new BroadcastChannel('reliquary-changes');

/** A browser that is short of space may clear whatever it has not been asked to keep. */
async function askForLastingStorage(): Promise<void> {
  if (!(await navigator.storage?.persist?.().catch(() => false)))
    notify({ tone: 'info', title: message(words.mayBeCleared) });
}

export function startStore(): BrowserChangeStore {
  let hasAsked = false;
  const store = new BrowserChangeStore({
    onFailure: (name) =>
      notify({
        tone: 'warning',
        title: message(words.notStored, { name }),
        lines: [message(words.notStoredHint)],
      }),
    onWrite(isStep) {
      otherTabs.postMessage(undefined);
      if (isStep && !hasAsked) void askForLastingStorage();
      hasAsked ||= isStep;
    },
  });
  otherTabs.addEventListener('message', () => void store.reclaim());
  return store;
}
