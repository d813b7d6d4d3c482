import type { Problem } from '../core/base/problems';
import { message } from '../i18n';
import { docOf, type DocumentId } from './documents';
import type { Notice } from './notices';
import { words } from './words';

/** Opening a file again that changed on disk would leave its pending changes behind, so they are offered a way along. */
export function remedyFor(id: DocumentId | undefined, problems: readonly Problem[]): Notice['action'] {
  const isGone = problems.some(({ code }) => code === 'sourceChanged' || code === 'archiveChanged');
  if (!isGone || id === undefined || !docOf(id)?.summary?.archive?.history.position) return undefined;
  return {
    label: message(words.goOn),
    run: async () => (await import('./opening')).goOnFromAnotherFile(id),
  };
}
