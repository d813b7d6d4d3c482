import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { TranslationChecker } from '../../core/operations/translate/checker';
import { say, t } from '../../i18n';
import { updateDoc, type Doc } from '../../state/documents';
import { loadTexts } from '../../state/translating';
import { words as stateWords } from '../../state/translatingWords';
import { useCaughtFocus } from '../common/focus';
import { IconButton } from '../common/IconButton';
import { Place } from '../common/place';
import { words as workbenchWords } from '../workbench/words';
import { TextsSheet, type Listing } from './TextsSheet';
import './translate.css';
import { words } from './words';

/** Listing a large map takes a moment, so it waits for a pause in the edits. */
const RELIST_AFTER_MS = 200;
const MOST_FILES_NAMED = 100;

function UnreadFiles({ sheet: { problems } }: Listing): ReactNode {
  if (problems.length === 0) return null;
  return (
    <details className="unread-files">
      <summary className="text-warning">{t(words.unread, { count: problems.length })}</summary>
      {problems.slice(0, MOST_FILES_NAMED).map(({ path, problem }) => (
        <p key={path} className="wrap">
          {path}: {say(problem)}
        </p>
      ))}
    </details>
  );
}

/** Takes the place of the files and the inspector. */
export default function Translate({ doc }: { doc: Doc }): ReactNode {
  const { id, revision } = doc;
  const [listing, setListing] = useState<Listing>();
  const close = (): void => updateDoc(id, { isTranslating: false });
  useCaughtFocus(listing !== undefined);

  const load = useEffectEvent(async () => {
    let isShown = false;
    await loadTexts(id, async (sheet) => {
      setListing({ sheet, checker: await TranslationChecker.of(sheet) });
      isShown = true;
    });
    if (!isShown && !listing) close();
  });
  useEffect(() => {
    const timer = setTimeout(() => void load(), RELIST_AFTER_MS);
    return () => clearTimeout(timer);
  }, [revision]);

  return (
    <section className="fill translate" aria-label={t(workbenchWords.translate)}>
      <div className="bar">
        <h2 className="grow">{t(workbenchWords.translate)}</h2>
        <IconButton icon={X} label={t(words.close)} onClick={close} />
      </div>
      {listing && <UnreadFiles {...listing} />}
      {listing && listing.sheet.rows.length > 0 ? (
        <Place name={`translate ${id}`}>
          <TextsSheet doc={doc} {...listing} />
        </Place>
      ) : (
        <p className="bar muted">{t(listing ? words.none : stateWords.gathering)}</p>
      )}
    </section>
  );
}
