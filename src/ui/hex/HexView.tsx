import { useEffect, type ReactNode } from 'react';
import type { SourceRef } from '../../core/contracts/sourceRef';
import type { Match } from '../../core/operations/search/byteSearch';
import type { CodePage } from '../../core/base/text';
import { t } from '../../i18n';
import { useRemembered } from '../common/place';
import './hex.css';
import { HexGrid } from './HexGrid';
import { HexToolbar } from './HexToolbar';
import { selectionOf, type HexSelection } from './selection';

export interface HexSubject {
  contentKey: string;
  content: SourceRef;
  size: number;
  codePage?: CodePage;
}

/** Key it by `contentKey`: it keeps pages of the content that it first saw. */
export function HexView({ spot, ...subject }: HexSubject & { spot?: Match }): ReactNode {
  const [selection, setSelection] = useRemembered<HexSelection>(`selection in ${subject.contentKey}`, {
    anchor: 0,
    cursor: 0,
  });
  useEffect(() => {
    if (spot) setSelection(selectionOf(spot));
  }, [spot, setSelection]);

  if (subject.size === 0) return <p className="empty">{t('hex.empty')}</p>;
  return (
    <div className="fill">
      <HexToolbar subject={subject} selection={selection} onSelect={setSelection} />
      <HexGrid subject={subject} selection={selection} onSelect={setSelection} />
    </div>
  );
}
