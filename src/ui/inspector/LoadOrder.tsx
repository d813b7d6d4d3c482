import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { archiveDocs, docOf, type DocumentId } from '../../state/documents';
import { setLoadOrder } from '../../state/opening';
import { IconButton } from '../common/IconButton';

/** Lists the winning archive first, which is the reverse of the order in which they load. */
export function LoadOrder({ id, members }: { id: DocumentId; members: DocumentId[] }): ReactNode {
  const unused = archiveDocs()
    .map((doc) => doc.id)
    .filter((other) => !members.includes(other));
  const swap = (a: number, b: number): void =>
    void setLoadOrder(id, members.with(a, members[b]).with(b, members[a]));
  const toggle = (member: DocumentId): void =>
    void setLoadOrder(
      id,
      members.includes(member) ? members.filter((other) => other !== member) : [...members, member],
    );
  return (
    <>
      <h3>{t('merged.order')}</h3>
      <p>{t('merged.hint')}</p>
      <ol className="load-order" aria-label={t('merged.order')}>
        {[...members.toReversed(), ...unused].map((member) => {
          const [name, rank] = [docOf(member)?.label ?? '', members.indexOf(member)];
          return (
            <li key={member} className="row">
              <label className="grow clip">
                <input
                  type="checkbox"
                  checked={rank >= 0}
                  disabled={rank >= 0 && members.length === 1}
                  onChange={() => toggle(member)}
                />{' '}
                {name}
              </label>
              <IconButton
                icon={ArrowUp}
                label={t('merged.raise', { name })}
                disabled={rank < 0 || rank === members.length - 1}
                onClick={() => swap(rank, rank + 1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t('merged.lower', { name })}
                disabled={rank <= 0}
                onClick={() => swap(rank, rank - 1)}
              />
            </li>
          );
        })}
      </ol>
    </>
  );
}
