import { useState, type ReactNode } from 'react';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { t } from '../../i18n';
import { docOf, type Doc } from '../../state/documents';
import { mergeAsMods } from '../../state/mods';
import { callWorkspace } from '../../state/workspace';
import { SelectField } from '../common/fields';
import { useAsync } from '../common/useAsync';
import { words } from './words';

/** What the archives of a merged view hide of each other, and the offer to merge them by cell instead. */
export default function HiddenFiles({ doc, members }: { doc: Doc; members: DocumentId[] }): ReactNode {
  const { value: pairs = [] } = useAsync(
    (signal) => callWorkspace('hiddenCounts', { id: doc.id }, { signal }),
    [doc.id, doc.revision],
  );
  const [chosen, setChosen] = useState<DocumentId>();
  if (pairs.length === 0) return null;
  const labelOf = (id: DocumentId): string => docOf(id)?.label ?? '';
  // It takes two mods to make a merge.
  const bases = members.slice(0, -2);
  const base = bases.find((id) => id === chosen) ?? bases.at(-1);
  const mods = base ? members.slice(members.indexOf(base) + 1) : [];
  return (
    <section className="stack" aria-label={t(words.hidden)}>
      <h3>{t(words.hidden)}</h3>
      <ul>
        {pairs.map(({ upper, lower, count, changed }) => (
          <li key={`${upper} ${lower}`} className="wrap">
            {t(words.hides, { upper: labelOf(upper), lower: labelOf(lower), count })}{' '}
            {changed !== undefined && <strong>{t(words.hidesChanged, { count: changed })}</strong>}
          </li>
        ))}
      </ul>
      <p className="wrap muted">
        {base
          ? t(words.mergeHint, { mods: mods.map(labelOf).join(', '), base: labelOf(base) })
          : t(words.openOriginal)}
      </p>
      {bases.length > 1 && (
        <SelectField
          label={t(words.original)}
          options={bases.map((id) => [id, labelOf(id)])}
          value={base}
          onChange={setChosen}
        />
      )}
      {base && (
        <p>
          <button onClick={() => void mergeAsMods(base, mods)}>{t(words.mergeAsMods)}</button>
        </p>
      )}
    </section>
  );
}
