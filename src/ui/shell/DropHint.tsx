import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { fromDrop } from '../../platform/pickedFiles';
import { useActiveDoc } from '../../state/documents';
import { openFiles } from '../../state/intake';

/** Takes files dropped anywhere on the page, unless something under the pointer took them first. */
export function DropHint(): ReactNode {
  const [dragging, setDragging] = useState(false);
  const editable = useActiveDoc()?.origin.kind === 'archive';

  useEffect(() => {
    const controller = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes('Files') && handle(event),
        controller,
      );
    on('dragover', (event) => {
      event.preventDefault();
      setDragging(true);
    });
    on('dragleave', ({ relatedTarget }) => setDragging(relatedTarget !== null));
    on('drop', (event) => {
      setDragging(false);
      if (event.defaultPrevented) return;
      event.preventDefault();
      const isOnPreview = (event.target as Element).closest?.('.file-pane, .translate');
      void fromDrop(event.dataTransfer!).then(async (files) =>
        isOnPreview ? (await import('../../state/dropping')).dropOnPreview(files) : openFiles(files),
      );
    });
    return () => controller.abort();
  }, []);

  return (
    dragging && (
      <div className="drop-hint">
        <span>{t(editable ? 'drop.openOrAdd' : 'drop.open')}</span>
      </div>
    )
  );
}
