import type { Doc } from '../../state/documents';
import { callWorkspace } from '../../state/workspace';
import { useAsync } from './useAsync';

/** The files that a command would act on: those of selected folders count, and the folders do not. */
export function useSelectedFiles(doc?: Doc): { files: number; size: number; path?: string } | undefined {
  return useAsync(
    async () =>
      doc?.selection.size ? callWorkspace('measure', { id: doc.id, ids: [...doc.selection] }) : undefined,
    [doc?.id, doc?.selection, doc?.layout],
  ).value;
}
