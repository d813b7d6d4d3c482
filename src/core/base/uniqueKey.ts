import { toHex } from './bytes';

/** Starts with the time. `crypto.randomUUID` would be missing on a page that is served over http. */
export function uniqueKey(): string {
  return `${Date.now()}-${toHex(crypto.getRandomValues(new Uint8Array(8)))}`;
}
