import { useCallback, useEffect, useReducer } from 'react';
import type { Doc } from '../../state/documents';
import { memoryOf } from '../common/place';

export type Tab = 'diff' | 'preview' | 'hex' | 'details';

/** For files that are new to the user. "diff" stands for the preview where there is nothing to compare. */
let lastChosen: Tab = 'diff';

/** A file comes back with the tab that it was left with. */
export function useFileTab(place: string, spot: Doc['spot']): [Tab, (tab: string) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const memory = memoryOf(place);
  if (!memory.has('tab')) memory.set('tab', lastChosen);
  const show = useCallback(
    (tab: string) => {
      memory.set('tab', (lastChosen = tab as Tab));
      redraw();
    },
    [memory],
  );
  useEffect(() => {
    if (spot) show('hex');
  }, [spot, show]);
  return [memory.get('tab') as Tab, show];
}
