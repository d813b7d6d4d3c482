import { FileDown, FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/base/groupBy';
import { problem as problemOf } from '../../../core/base/problems';
import { isAscii } from '../../../core/base/text';
import type { TableReading } from '../../../core/contracts/views/table';
import type { PackedRow } from '../../../core/filetypes/shared/tables/packedRow';
import { loadRewriter } from '../../../core/filetypes/shared/text/rewrite';
import type { FileHandle } from '../../../core/workspace/describing';
import { say, t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { redo, undo } from '../../../state/editing';
import { outbox, placeOfFile } from '../../../state/outbox';
import { loadPicture } from '../../../state/previews';
import { reachGoal, useFindingsIn, useGoal } from '../../../state/problems/problems';
import { importCsv, saveCsv } from '../../../state/tables/csv';
import { fetchDefinition } from '../../../state/tables/definitions';
import { keepOnShow, sessionFor } from '../../../state/tables/tableSession';
import { callWorkspace, useReadingChanges } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { Sheet } from '../../sheet/Sheet';
import { columnNamed } from '../../sheet/sheetState';
import { Canvas } from '../Canvas';
import { HexFallback } from '../HexFallback';
import type { EncodedViewerProps } from '../WithEncoding';
import { NewString } from './NewString';
import { ReadingChoices } from './ReadingChoices';
import { useLinks } from './useLinks';
import { words } from './words';

const ICON_SIDE = 40;

/** Nothing, where no open archive has the picture. */
function CellIcon({ file, path }: { file: FileHandle; path: string }): ReactNode {
  const { value: picture, loading } = useAsync(
    async (signal) => {
      const [found] = await callWorkspace('locate', { id: file.documentId, wanted: [path] }, { signal });
      return (
        found && loadPicture({ ...file, type: undefined, ...found }, { thumbnailSide: ICON_SIDE }, signal)
      );
    },
    [path],
  );
  return picture && !loading && <Canvas image={picture.bitmap} className="sheet-icon" aria-hidden />;
}

const isChanged = (row: PackedRow): boolean => row.isChanged;

export default function TableViewer({
  file,
  encoding,
  onEncoding,
  controls,
  encodingChoice,
}: EncodedViewerProps): ReactNode {
  const [session] = useState(() => sessionFor(file));
  const { table, problem } = session.useShown();
  const [reading, setReading] = useState<TableReading>();
  const [column, setColumn] = useState(0);
  const [showsOnlyChanged, setShowsOnlyChanged] = useState(false);
  const changedCount = useMemo(() => table?.rows.filter(isChanged).length ?? 0, [table]);
  const [findings, goal] = [useFindingsIn(file), useGoal(file.documentId, file.id)];
  const marks = useMemo(
    () =>
      groupBy(
        findings.filter(({ at }) => at?.row ?? at?.column),
        ({ at }) => (at!.row ?? 0) - 1,
      ),
    [findings],
  );
  if (goal && showsOnlyChanged) setShowsOnlyChanged(false);
  const definitions = useReadingChanges();
  // The file is described anew after every change of its archive.
  useEffect(
    () => session.show(file, { ...reading, encoding }, definitions),
    [session, file, reading, encoding, definitions],
  );

  useEffect(() => keepOnShow(file, session), [session, file]);
  const outline = table?.outline;
  useEffect(() => {
    if (outline && !encoding) onEncoding(outline.encoding);
  }, [outline, encoding, onEncoding]);
  // A refused cell that is left behind then says so.
  const leave = useEffectEvent(() => void outbox.flush(placeOfFile(file)));
  useEffect(() => () => leave(), []);

  const { value: rewriter } = useAsync(
    async () =>
      file.editable && encoding && !encoding.startsWith('utf') ? loadRewriter(encoding) : undefined,
    [encoding],
  );
  const rules = useMemo(
    () => outline && (file.editable ? outline : { ...outline, readOnly: problemOf(words.notEditableHere) }),
    [outline, file.editable],
  );
  const links = useLinks(file, rules);

  if (problem)
    return (
      <>
        <div className="bar">
          {controls}
          {encodingChoice}
        </div>
        <HexFallback file={file} problem={problem} />
      </>
    );
  if (!table || !rules) return null;
  const { definitionUrl } = rules;

  async function pickCsv(): Promise<void> {
    const [picked] = await pickFiles();
    if (picked) await importCsv(file, picked.file);
  }
  return (
    <Sheet
      rules={rules}
      rows={table.rows}
      onEdit={(edit, group) => void session.edit(edit, table, group)}
      onUndo={file.editable ? () => void undo(file.documentId) : undefined}
      onRedo={file.editable ? () => void redo(file.documentId) : undefined}
      onDraft={(_, draft) =>
        outbox.put(
          placeOfFile(file),
          draft && { ...draft, value: undefined, documentId: file.documentId, label: file.path },
        )
      }
      // Bytes that the encoding could not read are kept as they are.
      checkCell={(text) =>
        isAscii(text) || outline?.holdsAnyText || rewriter?.encode(text.replaceAll('\ufffd', ''))
      }
      formerText={(row, at) => row.formerText(at)}
      markAt={(index, at) => {
        const found = marks.get(index)?.filter((each) => columnNamed(rules.header, each.at!.column) === at);
        return (
          found?.[0] && { level: found[0].level, text: found.map((each) => say(each.problem)).join(' ') }
        );
      }}
      links={links}
      goal={goal && !goal.line ? goal : undefined}
      onGoal={reachGoal}
      renderIcon={(path) => <CellIcon file={file} path={path} />}
      onCursor={rules.reading?.columnKinds && ((_, at) => setColumn(at))}
      filter={showsOnlyChanged ? isChanged : undefined}
      status={
        (changedCount > 0 || showsOnlyChanged) && (
          <label className="row">
            <input
              type="checkbox"
              checked={showsOnlyChanged}
              onChange={({ target }) => setShowsOnlyChanged(target.checked)}
            />
            {t(words.onlyChanged, { found: changedCount })}
          </label>
        )
      }
      controls={(shown) => (
        <>
          <ReadingChoices outline={rules} column={column} onChoose={setReading} />
          {controls}
          {!rules.hasFixedEncoding && encodingChoice}
          <span className="row">
            <button onClick={() => void saveCsv(file, table, shown)}>
              <FileDown />
              <span className="wide-only">{t('table.export')}</span>
            </button>
            {!rules.readOnly && (
              <button onClick={() => void pickCsv()}>
                <FileUp />
                <span className="wide-only">{t(words.importCsv)}</span>
              </button>
            )}
          </span>
        </>
      )}
      below={(focusGrid) => (
        <>
          {!rules.readOnly && (
            <NewString
              file={file}
              table={table}
              original={session.original}
              links={links}
              onSubmit={focusGrid}
            />
          )}
          {rules.notes?.map((note, index) => (
            <p key={index} className="bar viewer-foot muted">
              {say(note)}
              {definitionUrl && (
                <button
                  title={definitionUrl}
                  onClick={() => {
                    focusGrid();
                    void fetchDefinition(definitionUrl);
                  }}
                >
                  {t(words.fetchDefinition, { host: new URL(definitionUrl).host })}
                </button>
              )}
            </p>
          ))}
        </>
      )}
    />
  );
}
