import { create } from 'zustand';
import { toProblem, type Problem } from '../core/base/problems';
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
  wanted: NeedleInput;
  /** Why it cannot be sought. */
  refusal?: Problem;
  running: boolean;
  hits: Hit[];
  /** Absent where the search has not run to its end. */
  outcome?: SearchOutcome;
}

export const useSearch = create<SearchState>(() => ({
  open: false,
  wanted: { text: '', as: 'text' },
  running: false,
  hits: [],
}));

export const showSearch = (open: boolean): void => useSearch.setState({ open });

const NO_RESULTS = { hits: [], outcome: undefined };

/** The results stay while their text is being changed, and go with the last of it. */
export const setWanted = (wanted: NeedleInput): void =>
  useSearch.setState({ wanted, refusal: undefined, ...(wanted.text === '' && NO_RESULTS) });

export async function searchContents(): Promise<void> {
  const needle = await needleFor(useSearch.getState().wanted).catch((error: unknown) =>
    useSearch.setState({ refusal: toProblem(error), ...NO_RESULTS }),
  );
  if (!needle) return;
  const documentIds = archiveDocs().map(({ id }) => id);
  useSearch.setState({ running: true, ...NO_RESULTS });
  const onEvent = (found: { hits: Hit[] }): void =>
    useSearch.setState(({ hits }) => ({ hits: [...hits, ...found.hits] }));
  const outcome = await runJob(
    { label: message('search.job'), failure: message('search.failed'), documentIds },
    async (job) => {
      for (const id of documentIds) await outbox.settle(id);
      await waitForNames(documentIds, job);
      return callWorkspace('search', { needle }, { ...job.options, onEvent });
    },
  );
  useSearch.setState(({ wanted }) => ({ running: false, outcome, ...(wanted.text === '' && NO_RESULTS) }));
}
