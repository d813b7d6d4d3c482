import { message } from '../i18n';
import type { BrowserChangeStore } from '../platform/changeStore';
import { notify } from './notices';
import { words } from './words';

let store: Promise<BrowserChangeStore> | undefined;

/** Lives in the page, so that a new worker finds the changes that a dead one had. */
export function changeStore(): Promise<BrowserChangeStore> {
  const warn = (name: string): void =>
    notify({
      tone: 'warning',
      title: message(words.notStored, { name }),
      lines: [message(words.notStoredHint)],
    });
  return (store ??= import('../platform/changeStore').then((module) => new module.BrowserChangeStore(warn)));
}
