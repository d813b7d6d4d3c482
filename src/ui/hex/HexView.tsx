import { Copy } from 'lucide-react';
import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { toProblem, type Problem } from '../../core/base/problems';
import type { CodePage } from '../../core/base/text';
import type { SourceRef } from '../../core/contracts/sourceRef';
import type { Match } from '../../core/operations/search/byteSearch';
import { needleFor, type NeedleInput } from '../../core/operations/search/needles';
import { message, say, t } from '../../i18n';
import { runJob } from '../../state/jobs';
import { readers } from '../../state/readers';
import { Menu, type Command } from '../common/Menu';
import { NeedleFields } from '../common/NeedleFields';
import { useRemembered } from '../common/place';
import { HexGrid } from './HexGrid';
import { copySelection, rangeOf, selectionOf, type HexProps, type HexSelection } from './selection';
import type { Annotate } from './useNotes';
import { words } from './words';
import './hex.css';

/** Decimal, or hexadecimal where it has a prefix, a suffix, a letter or the leading zero of the offset column. */
function parseOffset(typed: string): number {
  const text = typed.replace(/[\s,_]/g, '');
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  return Number(`0x${text.replace(/^(0x|\$)|h$/gi, '')}`);
}

function HexToolbar({ subject, selection, onSelect }: HexProps): ReactNode {
  const [offset, setOffset] = useState('');
  const [wanted, setWanted] = useState<NeedleInput>({ text: '', as: 'text' });
  const [lastFound, setLastFound] = useState<number>();
  const [remark, setRemark] = useState('');
  const [refusal, setRefusal] = useState<Problem>();

  function goTo(event: FormEvent): void {
    event.preventDefault();
    const cursor = parseOffset(offset);
    setRemark(cursor < subject.size ? '' : t('hex.badOffset', { last: subject.size - 1 }));
    if (cursor < subject.size) onSelect({ anchor: cursor, cursor });
  }

  function want(input: NeedleInput): void {
    setWanted(input);
    setRemark('');
    setRefusal(undefined);
  }

  async function find(event: FormEvent): Promise<void> {
    event.preventDefault();
    const needle = await needleFor(wanted).catch((error: unknown) => setRefusal(toProblem(error)));
    if (!needle) return;
    await runJob({ label: message('search.job'), failure: message('search.failed') }, async ({ signal }) => {
      const here = rangeOf(selection).offset;
      const start = here === lastFound ? here + 1 : here;
      for (const from of new Set([start, 0])) {
        const match = await readers.call('findNext', { content: subject.content, needle, from }, { signal });
        if (!match) continue;
        setRemark(from === start ? '' : t('hex.wrapped'));
        setLastFound(match.offset);
        return onSelect(selectionOf(match));
      }
      setRemark(t('search.none'));
    });
  }

  const copy = (as: 'hex' | 'text'): Command => ({
    label: t(`hex.copy.${as}`),
    run: () => copySelection(subject, selection, as),
  });
  return (
    <div className="bar">
      <form onSubmit={goTo}>
        <input
          className="hex-offset"
          aria-label={t('hex.goTo')}
          placeholder={t('hex.goTo')}
          title={t('hex.goToHint')}
          required
          value={offset}
          onChange={({ target }) => setOffset(target.value)}
        />
      </form>
      <form className="row hex-find" onSubmit={(event) => void find(event)}>
        <NeedleFields label={t('hex.find')} value={wanted} onChange={want} />
        <button>{t('hex.next')}</button>
      </form>
      <Menu
        label={t('hex.copy')}
        icon={<Copy />}
        className="quiet"
        groups={[
          [
            copy('hex'),
            copy('text'),
            { label: t(words.copyUtf16), run: () => copySelection(subject, selection, 'utf-16le') },
          ],
        ]}
      />
      <span role="status" className="muted">
        {remark}
      </span>
      {refusal && (
        <span role="alert" className="danger">
          {say(refusal)}
        </span>
      )}
    </div>
  );
}

export interface HexSubject {
  contentKey: string;
  content: SourceRef;
  size: number;
  codePage?: CodePage;
  /** Colours the bytes, and names those under the cursor. */
  annotate?: Annotate;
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
