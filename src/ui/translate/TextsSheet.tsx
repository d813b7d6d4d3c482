import { FileDown, FileUp, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { refuse } from '../../core/base/problems';
import type { Markup } from '../../core/contracts/playerTexts';
import { TranslationChecker } from '../../core/operations/translate/checker';
import { coloredRuns } from '../../core/operations/translate/markup';
import { linesOf } from '../../core/operations/translate/repeats';
import type { TextSheet } from '../../core/operations/translate/textRows';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { redo, undo } from '../../state/editing';
import { outbox } from '../../state/outbox';
import { useLanguage } from '../../state/settings';
import { exportTexts, importTexts, placeOfText, translate, useSent } from '../../state/translating';
import { FileButton } from '../common/FileButton';
import { CheckField } from '../common/fields';
import { useRemembered } from '../common/place';
import { usePhone } from '../common/useMedia';
import { Sheet } from '../sheet/Sheet';
import { Line, NOTES, ORIGINAL, sheetRules, TRANSLATION } from './lines';
import { words } from './words';

const MOST_CHARACTERS = 10_000;

/** The selected text and its translation, whole and as the game colours them. */
function ColorPreview({ line, markup }: { line?: Line; markup: Markup }): ReactNode {
  const sample = (label: string, text = ''): ReactNode => (
    <p className="game-text" role="group" aria-label={label} tabIndex={0}>
      {coloredRuns(text.slice(0, MOST_CHARACTERS), markup).map((run, index) => (
        <span key={index} style={{ color: run.color }}>
          {run.text}
        </span>
      ))}
    </p>
  );
  const hasWarnings = Boolean(line?.warnings.length);
  return (
    <section className="color-preview" aria-label={t(words.colorPreview)}>
      {sample(t(words.original), line?.cells[ORIGINAL])}
      {sample(t(words.translation), line?.cells[TRANSLATION])}
      <p className={hasWarnings ? 'line-notes text-warning' : 'line-notes muted'} aria-live="polite">
        {hasWarnings && <TriangleAlert />}
        {line?.cells[NOTES] || t(words.howItIsKept)}
      </p>
    </section>
  );
}

export interface Listing {
  sheet: TextSheet;
  checker: TranslationChecker;
}

/** Of the window's width. */
const SHARES = { wide: [0.2, 0.3, 0.3, 0.15], phone: [0.18, 0.33, 0.36, 0.5] };

function renderCell(line: Line, column: number): ReactNode {
  if (column !== NOTES || line.warnings.length === 0) return undefined;
  return (
    <span className="text-warning">
      <TriangleAlert /> {line.cells[NOTES]}
    </span>
  );
}

export function TextsSheet({ doc, sheet, checker }: Listing & { doc: Doc }): ReactNode {
  const { id } = doc;
  const [show, setShow] = useRemembered('show', {
    untranslated: false,
    withWarnings: false,
    repeatsOnce: true,
    unsure: false,
  });
  const { untranslated, withWarnings, repeatsOnce, unsure } = show;
  const [cursorId, setCursorId] = useState<string>();
  const [sent, language, isPhone] = [useSent((all) => all[id]), useLanguage(), usePhone()];
  const refused = outbox.useDrafts(
    useShallow((drafts) => Object.fromEntries([...drafts].filter(([, { problem }]) => problem))),
  );
  // A refused cell that is left behind then says so.
  useEffect(() => () => void outbox.flushAll(id), [id]);

  // eslint-disable-next-line react-hooks/exhaustive-deps -- its headings are in that language
  const rules = useMemo(() => sheetRules(), [language]);
  const widths = useMemo(
    () => SHARES[isPhone ? 'phone' : 'wide'].map((share) => Math.floor(share * innerWidth)),
    [isPhone],
  );
  const groups = useMemo(
    () => linesOf(sheet.rows, { unsure, everyPlace: !repeatsOnce }),
    [sheet, unsure, repeatsOnce],
  );
  const lines = useMemo(
    () =>
      groups.map((places) => {
        const draft = refused[placeOfText(id, places[0].id)];
        return new Line(
          places,
          draft ? { text: String(draft.value), problem: draft.problem } : sent?.get(places[0].id),
          checker,
        );
      }),
    [id, groups, sent, refused, checker],
  );
  const unsureCount = useMemo(
    () =>
      linesOf(
        sheet.rows.filter((row) => row.unsure),
        { unsure: true },
      ).length,
    [sheet],
  );
  const filter = useMemo(
    () => (line: Line) => !(untranslated && line.isDone) && !(withWarnings && line.warnings.length === 0),
    [untranslated, withWarnings],
  );
  const done = lines.filter((line) => line.isDone).length;

  const option = (name: keyof typeof show, label: string): ReactNode => (
    <CheckField label={label} value={show[name]} onChange={(value) => setShow({ ...show, [name]: value })} />
  );
  const exportAll = (): void =>
    exportTexts(
      doc,
      lines.map(({ places, translation }) => places.map((place) => ({ ...place, translation }))),
    );
  return (
    <>
      <div className="bar translate-options">
        <progress aria-label={t(words.progressLabel)} value={done} max={lines.length} />
        <span>{t(words.progress, { done, total: lines.length })}</span>
        {option('untranslated', t(words.untranslated))}
        {option('withWarnings', t(words.withWarnings))}
        {option('repeatsOnce', t(words.repeatsOnce))}
        {unsureCount > 0 && option('unsure', t(words.showUnsure, { count: unsureCount }))}
      </div>
      <Sheet
        rules={rules}
        rows={lines}
        widths={widths}
        startColumn={TRANSLATION}
        filter={filter}
        renderCell={renderCell}
        checkCell={(text, column, line) => refuse(column === TRANSLATION ? line?.objection(text) : undefined)}
        onEdit={({ cells = [] }, group) =>
          void translate(
            id,
            cells.flatMap(({ row, text }) => lines[row].places.map((place) => [place, text] as const)),
            group,
          )
        }
        onDraft={(rowId, draft) =>
          outbox.put(
            placeOfText(id, rowId),
            draft && {
              ...draft,
              documentId: id,
              label: sheet.rows.find((row) => row.id === rowId)?.where ?? rowId,
            },
          )
        }
        onUndo={() => void undo(id)}
        onRedo={() => void redo(id)}
        onCursor={(line) => setCursorId(line?.id)}
        controls={() => (
          <>
            <button title={t(words.exportCsv)} onClick={exportAll}>
              <FileDown />
              <span className="wide-only">{t(words.exportCsv)}</span>
            </button>
            <FileButton
              label={t(words.importCsv)}
              icon={<FileUp />}
              onPick={async (picked) => {
                for (const { file } of picked) await importTexts(id, file);
              }}
            />
          </>
        )}
      />
      <ColorPreview line={lines.find((line) => line.id === cursorId)} markup={sheet.markup} />
    </>
  );
}
