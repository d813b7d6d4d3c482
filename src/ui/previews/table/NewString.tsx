import { useMemo, useState, type ReactNode } from 'react';
import { baseName } from '../../../core/base/paths';
import type { PackedTable, TableModel } from '../../../core/operations/tables/tableModel';
import type { FileHandle } from '../../../core/workspace/describing';
import { t } from '../../../i18n';
import { addString } from '../../../state/tables/links';
import { newKeys } from './newKeys';
import type { TableLinks } from './useLinks';
import { words } from './words';

/** Offers to give a text to a new key, such as a new item's name. */
export function NewString({
  file,
  table,
  original,
  links,
  onSubmit,
}: {
  file: FileHandle;
  table: TableModel;
  original: PackedTable;
  links: TableLinks;
  onSubmit(): void;
}): ReactNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const lacking = useMemo(() => newKeys(table, original), [table, original]).find(({ key, column }) =>
    links.tablesOf(column)?.every(({ find }) => !find(key)),
  );
  const [isAdding, setIsAdding] = useState(false);
  if (!lacking) return null;
  const { key, column, name } = lacking;
  const [{ link }] = links.tablesOf(column)!;
  const unseen = links.tablesOf(column)!.flatMap((table) => (table.file ? [] : baseName(table.link.path)));
  const text = Object.hasOwn(typed, key) ? typed[key] : name;
  return (
    <form
      className="bar viewer-foot"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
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
      {unseen.length > 0 && (
        <span className="muted">{t(words.keyMayExist, { names: unseen.join(', ') })}</span>
      )}
    </form>
  );
}
