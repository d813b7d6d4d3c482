import { useEffect, useMemo } from 'react';
import type { Problem } from '../../core/base/problems';
import type { DocumentId } from '../../state/documents';
import { keepRefused } from '../../state/translating';
import { chordOf } from '../common/chord';
import type { CellDraft } from '../sheet/sheetProps';
import type { Line } from './lines';

const PAUSE_MS = 700;

/** Sees to it that a cell's text is stored, or kept with the reason, however the typing ends. */
class DraftKeeper {
  private draft?: CellDraft;
  private refused?: { line: Line; text: string; problem: Problem };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly id: DocumentId) {}

  noteDraft = (draft: CellDraft | undefined): void => {
    [this.draft, this.refused] = [draft, undefined];
    clearTimeout(this.timer);
    if (draft) this.timer = setTimeout(draft.flush, PAUSE_MS);
  };

  noteRefusal(line: Line, text: string, problem: Problem): void {
    this.refused = this.draft && { line, text, problem };
  }

  /** Returns what stops listening. */
  listen(): () => void {
    const controller = new AbortController();
    const { signal } = controller;
    addEventListener('keydown', (event) => chordOf(event) === 'Ctrl+S' && this.draft?.flush(), {
      signal,
      capture: true,
    });
    const holdPage = (event: Event): void => {
      if (!this.draft) return;
      this.draft.flush();
      event.preventDefault();
    };
    addEventListener('beforeunload', holdPage, { signal });
    return () => {
      controller.abort();
      this.draft?.flush();
      const { refused } = this;
      if (refused) keepRefused(this.id, refused.line.places, refused.text, refused.problem);
      this.noteDraft(undefined);
    };
  }
}

export function useDraft(id: DocumentId): DraftKeeper {
  const keeper = useMemo(() => new DraftKeeper(id), [id]);
  useEffect(() => keeper.listen(), [keeper]);
  return keeper;
}
