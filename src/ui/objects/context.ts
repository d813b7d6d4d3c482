import { createContext, type DependencyList, useContext } from 'react';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { useRevisionOfAll, type Doc } from '../../state/documents';
import { Catalog } from '../../state/objects/catalog';
import { afterEdits, useSentValues } from '../../state/objects/editing';
import { useAsync, type Loaded } from '../common/useAsync';

/** What all parts of the view work on. */
export interface ObjectsView {
  doc: Doc;
  catalog: Catalog;
  pastLimits: boolean;
}

export const ViewContext = createContext<ObjectsView>(undefined!);
export const useObjectsView = (): ObjectsView => useContext(ViewContext);

/** Reads anew after every edit, and when another archive comes or goes. */
export function useReading<Value>(
  id: DocumentId,
  read: (signal: AbortSignal) => Promise<Value>,
  given: DependencyList,
): Loaded<Value & { turn: number }> {
  const [archives, ended] = [useRevisionOfAll(), useSentValues((sent) => sent.ended)];
  return useAsync(
    (signal) =>
      afterEdits(id, () => {
        signal.throwIfAborted();
        return read(signal);
      }),
    [id, archives, ended, ...given],
  );
}
