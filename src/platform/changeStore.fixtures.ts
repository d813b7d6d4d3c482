import * as fake from 'fake-indexeddb';
import { vi } from 'vitest';
import { openInWorkspace } from '../core/workspace/fixtures';
import { BrowserChangeStore } from './changeStore';

export function useEmptyDatabase() {
  for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
}

/** A browser tab with one opened file. Giving it a store again stands for a new worker in that tab. */
export async function openTab(
  bytes,
  { listeners, store = new BrowserChangeStore(listeners), ...opening } = {},
) {
  const driver = await openInWorkspace(bytes, { store, id: '1', journalId: 'journal', ...opening });
  const offers = async () => driver.call('restorable', { records: await store.list() });
  const restore = async (options) => driver.call('restore', { ...(await offers())[0], ...options });
  return Object.assign(driver, { store, offers, restore });
}
