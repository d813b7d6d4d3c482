import { create } from 'zustand';
import { needleFor, type NeedleInput } from '../core/operations/search/needles';
import type { Hit, SearchOutcome } from '../core/workspace/searching';
import { message } from '../i18n';
import { archiveDocs } from './documents';
import { runJob } from './jobs';
import { waitForNames } from './names';
import { outbox } from './outbox';
import { callWorkspace } from './workspace';

interface SearchState {
  open: boolean;
  running: boolean;
  hits: Hit[];
  /** Absent where the search has not run to its end. */
  outcome?: SearchOutcome;
}

export const useSearch = create<SearchState>(() => ({ open: false, running: false, hits: [] }));

export const showSearch = (open: boolean): void => useSearch.setState({ open });

export async function searchContents(wanted: NeedleInput): Promise<void> {
  const documentIds = archiveDocs().map(({ id }) => id);
  useSearch.setState({ running: true, hits: [], outcome: undefined });
  const onEvent = (found: { hits: Hit[] }): void =>
    useSearch.setState(({ hits }) => ({ hits: [...hits, ...found.hits] }));
  const outcome = await runJob(
    { label: message('search.job'), failure: message('search.failed'), documentIds },
    async (job) => {
      const input = { needle: await needleFor(wanted) };
      for (const id of documentIds) await outbox.settle(id);
      await waitForNames(documentIds, job);
      return callWorkspace('search', input, { ...job.options, onEvent });
    },
  );
  useSearch.setState({ running: false, outcome });
}
