import { FileDown, FileUp } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '../../core/base/groupBy';
import type { TableEdit } from '../../core/contracts/views/table';
import { t } from '../../i18n';
import { redo, undo } from '../../state/editing';
import { placeOfSlot, setValues, tellRefusal, useSentValues } from '../../state/objects/editing';
import { exportObjects, importObjects, ObjectSheet, ObjectSheetRow } from '../../state/objects/table';
import { outbox } from '../../state/outbox';
import { useLanguage } from '../../state/settings';
import { callWorkspace } from '../../state/workspace';
import { FileButton } from '../common/FileButton';
import { ProblemNote } from '../common/ProblemNote';
import { Sheet } from '../sheet/Sheet';
import { useObjectsView, useReading } from './context';
import { NamedFile } from './pieces';
import { words } from './words';

/** One kind's objects by their fields, for balancing many at once. */
export function ObjectGrid({ kind, withStock }: { kind: string; withStock: boolean }): ReactNode {
  const { doc, catalog, pastLimits } = useObjectsView();
  const { id } = doc;
  const { value: table, problem } = useReading(
    id,
    (signal) => callWorkspace('objectTable', { id, kind, withStock }, { signal }),
    [withStock],
  );
  const { value: before } = useReading(
    id,
    async (signal) => {
      const changes = await callWorkspace('objectChanges', { id }, { signal });
      const entries = changes.flatMap(({ inside, value, ...object }) =>
        value && inside.length === 0
          ? [
              [
                placeOfSlot(id, { ...object, field: value.field.id, level: value.level }),
                value.was ?? '',
              ] as const,
            ]
          : [],
      );
      return { texts: new Map(entries) };
    },
    [],
  );
  const [sent, language] = [useSentValues(({ values }) => values), useLanguage()];
  const sheet = useMemo(
    () => table && new ObjectSheet(catalog, kind, table),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- its headings are in that language
    [catalog, kind, table, language],
  );
  // By name as the table opens, so that a new name does not move its row.
  const [ranks] = useState(() => new Map(catalog.matching([kind], '').map((object, at) => [object.id, at])));
  const rows = useMemo(() => {
    const waiting = [...sent].flatMap(([place, value]) =>
      value.turn > (table?.turn ?? 0) && place === placeOfSlot(id, { ...value, kind }) ? value : [],
    );
    const byObject = groupBy(waiting, (value) => value.id);
    const rankOf = (row: { id: string }): number => ranks.get(row.id) ?? ranks.size;
    return (
      sheet?.table.rows
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map((row) => new ObjectSheetRow(sheet, row, byObject.get(row.id))) ?? []
    );
  }, [id, kind, ranks, sheet, sent, table]);
  const cellPlace = `${id}:object cell`;
  // A refused cell that is left behind then says so.
  useEffect(() => () => void outbox.flush(cellPlace), [cellPlace]);

  if (!sheet)
    return problem ? <ProblemNote problem={problem} /> : <p className="bar muted">{t(words.reading)}</p>;
  function onEdit({ cells = [] }: TableEdit, group?: string): void {
    const settings = cells.map(({ row, column, text }) => ({
      ...rows[row].slotAt(column)!,
      text: rows[row].fit(column, text, pastLimits),
    }));
    void setValues(id, settings, { pastLimits, group }).then(tellRefusal);
  }
  return (
    <Sheet
      rules={sheet.rules}
      rows={rows}
      startColumn={sheet.lead}
      onEdit={onEdit}
      checkCell={(text, column, row) => row?.fit(column, text, pastLimits)}
      numberKind={(row, column) => {
        const type = row.fieldAt(column)?.type;
        return type?.kind === 'number' ? (type.isWhole ? 'integer' : 'float') : undefined;
      }}
      onDraft={(rowId, draft) => outbox.put(cellPlace, draft && { ...draft, documentId: id, label: rowId })}
      onUndo={() => void undo(id)}
      onRedo={() => void redo(id)}
      formerText={(row, column) => {
        const slot = row.slotAt(column);
        return slot && before?.texts.get(placeOfSlot(id, slot));
      }}
      renderIcon={(text) => <NamedFile of="picture" text={text} className="sheet-icon" />}
      controls={(shown) => (
        <>
          <button onClick={() => void exportObjects(doc, sheet, shown)}>
            <FileDown />
            <span className="wide-only">{t('table.export')}</span>
          </button>
          <FileButton
            label={t(words.importCsv)}
            icon={<FileUp />}
            onPick={async (picked) => {
              for (const { file } of picked) await importObjects(id, catalog, kind, file, pastLimits);
            }}
          />
        </>
      )}
    />
  );
}
