import type { ReactNode } from 'react';
import { wordMatcher } from '../../core/operations/objects/names';
import type { ObjectDifference } from '../../core/workspace/objects';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { applyEdit } from '../../state/editing';
import { aroundDifference, slotLabel, wordedValue } from '../../state/objects/catalog';
import { objectsOfGame } from '../../state/objects/show';
import { outbox } from '../../state/outbox';
import { callWorkspace } from '../../state/workspace';
import { VirtualList } from '../common/VirtualList';
import { useAsync } from '../common/useAsync';
import { words } from './words';

function lineOf({ inside, name, id, change, value }: ObjectDifference): string {
  const place = [...inside, name].join(' › ');
  if (!value) return `${place} (${id}): ${t(`change.${change}`)}`;
  const { field, level, was, is } = value;
  const worded = (text: string | undefined): string =>
    text === undefined
      ? t(words.gamesValue)
      : wordedValue(field.type, text, (listed) => value.names[listed] ?? listed) || '∅';
  return `${slotLabel(place, field, level)}: ${aroundDifference(worded(was), worded(is)).join(' → ')}`;
}

/** The changes to units, items and the like, whichever files they lie in. */
export function ObjectChanges({ doc, filter }: { doc: Doc; filter: string }): ReactNode {
  const { id, revision } = doc;
  const { value: changes = [] } = useAsync(async () => {
    if (!objectsOfGame(doc)) return [];
    await outbox.settle(id);
    return callWorkspace('objectChanges', { id });
  }, [id, revision]);
  const matches = wordMatcher(filter);
  const lines = changes
    .map((change) => ({ ...change, text: lineOf(change) }))
    .filter((line) => matches(line.text, line.id));
  if (lines.length === 0) return null;
  return (
    <div className="object-changes">
      <VirtualList items={lines} label={t(words.objectChanges)} rowHeight={34}>
        {({ text, revert }) => (
          <>
            <span className="grow clip" title={text}>
              {text}
            </span>
            {revert && (
              <button
                type="button"
                aria-label={t('changes.revert', { path: text })}
                onClick={() => void applyEdit(id, revert)}
              >
                {t('edit.revert')}
              </button>
            )}
          </>
        )}
      </VirtualList>
    </div>
  );
}
