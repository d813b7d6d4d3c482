import { useMemo, useState } from 'react';
import { baseName } from '../../../core/base/paths';
import type { ColumnLink, TableRules } from '../../../core/contracts/views/table';
import type { LinkedRow } from '../../../core/filetypes/shared/tables/links';
import type { FileHandle } from '../../../core/workspace/describing';
import { t } from '../../../i18n';
import { useDocuments } from '../../../state/documents';
import { goToRow, keyOfLink, readLinked, type LinkedTable } from '../../../state/tables/links';
import { useReadingChanges } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import type { SheetLinks } from '../../sheet/sheetProps';
import { words } from './words';

export interface TableLinks extends SheetLinks {
  /** Undefined until they have been read. */
  tablesOf(column: number): LinkedTable[] | undefined;
}

/** Reads the tables that the columns in view link to, and the strings. */
export function useLinks(file: FileHandle, rules: TableRules | undefined): TableLinks {
  const [inView, setInView] = useState<number[]>([]);
  const linksOf = (column: number): ColumnLink[] => rules?.columns?.[column]?.schema?.links ?? [];
  const strings = rules?.columns?.findIndex(({ schema }) => schema?.isStringKey) ?? -1;
  const wanted = new Map([...inView, strings].flatMap(linksOf).map((link) => [keyOfLink(link), link]));
  const [definitions, openCount] = [useReadingChanges(), useDocuments(({ documents }) => documents.length)];
  // eslint-disable-next-line react-hooks/exhaustive-deps -- a new definition reads the same files otherwise
  const known = useMemo(() => new Map<string, LinkedTable>(), [definitions]);
  const { value: tables } = useAsync(
    async (signal) => {
      if (wanted.size > 0) await readLinked(file, [...wanted.values()], known, signal);
      return new Map(known);
    },
    [[...wanted.keys()].sort().join(), wanted.size > 0 && file, known, openCount],
  );

  function tablesOf(column: number): LinkedTable[] | undefined {
    const found = linksOf(column).map((link) => tables?.get(keyOfLink(link)));
    return found.length > 0 && found.every((table) => table !== undefined) ? found : undefined;
  }
  return {
    tablesOf,
    onColumns: (columns) =>
      setInView((before) => {
        const linking = columns.filter((column) => linksOf(column).length > 0);
        return before.join() === linking.join() ? before : linking;
      }),
    targetOf(cell, column) {
      const linked = (cell && tablesOf(column)) || [];
      for (const table of linked) {
        const { row, label } = table.find(cell) ?? {};
        if (row === undefined) continue;
        const place = t(words.linkedRow, { name: baseName(table.file!.path), row: String(row + 1) });
        return { label, place, follow: () => void goToRow(table, row) };
      }
      const absent = linked.flatMap(({ file: found, link }) => (found ? [] : baseName(link.path)));
      return absent.length > 0 ? { place: t(words.notOpen, { names: absent.join(', ') }) } : undefined;
    },
    choicesFor(column): LinkedRow[] {
      const linked = tablesOf(column) ?? [];
      const isFirst = (row: LinkedRow): boolean =>
        linked.map(({ find }) => find(row.value)).find(Boolean) === row;
      return linked.flatMap(({ rows }) => rows.filter(isFirst));
    },
  };
}
