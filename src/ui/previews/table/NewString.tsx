import { useMemo, useState, type ReactNode } from 'react';
import { baseName } from '../../../core/base/paths';
import type { TableModel } from '../../../core/operations/tables/tableModel';
import { unpack } from '../../../core/filetypes/shared/tables/packedRow';
import type { FileHandle } from '../../../core/workspace/describing';
import { t } from '../../../i18n';
import { addString } from '../../../state/tables/links';
import type { TableLinks } from './useLinks';
import { words } from './words';

interface NewKey {
  key: string;
  column: number;
  /** Its row's first cell, which is usually what the modder calls it. */
  name: string;
}

/** The string keys that the user has brought into the table. Those that it had may lie in an archive that is not open. */
function newKeys({ outline, rows }: TableModel): NewKey[] {
  const columns = outline.columns?.flatMap(({ schema }, column) => (schema?.isStringKey ? column : [])) ?? [];
  const changed = columns.length > 0 ? rows.filter((row) => row.isChanged) : [];
  const keys = changed.flatMap((row) =>
    columns.flatMap((column) =>
      row.cellAt(column) && row.formerText(column) !== undefined
        ? { key: row.cellAt(column), column, name: row.cellAt(0) }
        : [],
    ),
  );
  if (keys.length === 0) return [];
  const had = new Set(
    rows.flatMap(({ original = '' }) => {
      const cells = unpack(original);
      return columns.map((column) => cells[column]);
    }),
  );
  return keys.filter(({ key }) => !had.has(key));
}

/** Offers to give a text to a new key, such as a new item's name. */
export function NewString({
  file,
  table,
  links,
}: {
  file: FileHandle;
  table: TableModel;
  links: TableLinks;
}): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const lacking = useMemo(() => newKeys(table), [table]).find(({ key, column }) =>
    links.tablesOf(column)?.every(({ find }) => !find(key)),
  );
  const [isAdding, setIsAdding] = useState(false);
  if (!lacking) return null;
  const { key, column, name } = lacking;
  const [{ link }] = links.tablesOf(column)!;
  const text = Object.hasOwn(typed, key) ? typed[key] : name;
  return (
    <form
      className="bar viewer-foot"
      onSubmit={(event) => {
        event.preventDefault();
        setIsAdding(true);
        void addString(file, link, key, text).finally(() => setIsAdding(false));
      }}
    >
      <label className="row grow">
        {t(words.textFor, { key })}
        <input
          className="grow"
          required
          value={text}
          onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
        />
      </label>
      <button disabled={isAdding}>{t(words.addString, { name: baseName(link.path) })}</button>
    </form>
  );
}
