import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { extensionOf } from '../../core/base/paths';
import type { FramePlace } from '../../core/contracts/conversion';
import { kindOfExtension } from '../../core/filetypes/registry';
import { PICTURE_FORMATS } from '../../core/operations/convert/newFormats';
import type { FileHandle } from '../../core/workspace/describing';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { Conversion, SizedFile } from '../../core/workspace/edits';
import { say, t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import type { OpenReview } from '../../state/dialogs';
import { loadPicture } from '../../state/previews';
import { readers } from '../../state/readers';
import { ProblemNote } from '../common/ProblemNote';
import { CheckField, SelectField } from '../common/fields';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { Canvas } from '../previews/Canvas';
import { describeSound } from '../previews/sound/describeSound';
import { words } from './words';
import './convert.css';

interface Props {
  title: string;
  file: FileHandle;
  isSound: boolean;
  frame?: FramePlace;
}

function Player({ blob, label }: { blob: Blob; label: string }): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  useEffect(() => {
    const url = (audio.current!.src = URL.createObjectURL(blob));
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  return <audio ref={audio} controls aria-label={label} />;
}

async function load(
  { title, file, isSound, frame }: Props,
  signal: AbortSignal,
): Promise<{ shown: ReactNode; facts: string }> {
  if (isSound) {
    const sound = await readers.call('readSound', file, { signal });
    return { shown: <Player blob={sound.blob} label={title} />, facts: describeSound(sound) };
  }
  const { bitmap, format, width, height } = await loadPicture(file, { frame }, signal);
  return { shown: <Canvas image={bitmap} />, facts: `${format} · ${width} × ${height}` };
}

/** One side of a conversion, read back from its bytes as any preview would read it. */
function Version(props: Props): ReactNode {
  const { title, file, isSound } = props;
  const { value, problem, loading } = useAsync((signal) => load(props, signal), [file.content]);
  const facts = problem ? say(problem) : !loading && value!.facts;
  return (
    <figure className="version">
      <div className={isSound ? undefined : 'version-picture'}>{!loading && value?.shown}</div>
      <figcaption className="wrap">
        <strong>{title}</strong>
        <span className="muted"> · {formatSize(file.size)}</span>
        <div className="version-facts muted">{facts}</div>
      </figcaption>
    </figure>
  );
}

const LISTED_SOURCES = 3;

const troubleOf = ({ problem, findings }: Conversion): number => (problem ? 2 : findings.length > 0 ? 1 : 0);

function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="notice warning">
      <TriangleAlert />
      <span className="grow wrap">{children}</span>
    </p>
  );
}

function Details({ conversion, documentId }: { conversion: Conversion; documentId: DocumentId }): ReactNode {
  const { path, sourceNames, before, after, problem, frame, losses, findings } = conversion;
  const isSound = kindOfExtension(extensionOf(path)) === 'sound';
  const version = (title: string, file: SizedFile): ReactNode => (
    <Version title={title} file={{ ...file, documentId, id: -1 }} isSound={isSound} frame={frame} />
  );
  const sources = sourceNames.slice(0, LISTED_SOURCES).concat(sourceNames.length > LISTED_SOURCES ? '…' : []);
  return (
    <>
      <p className="wrap">{t(words.madeFrom, { path, sources: sources.join(t('app.comma')) })}</p>
      {problem && <ProblemNote lead={t(words.failed)} problem={problem} />}
      {after && (
        <>
          <div className={isSound ? 'stack' : 'versions'}>
            {version(t(words.before), before)}
            {version(t(words.after), after)}
          </div>
          {findings.map(({ problem: refusal }, index) => (
            <Warning key={index}>{say(refusal)}</Warning>
          ))}
          <ul className="losses">
            {(losses.length > 0 ? losses.map(say) : [t(words.nothingLost)]).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export default function ConvertDialog({ review }: { review: OpenReview }): ReactNode {
  const { settings, documentId, answer, cancel } = review;
  const conversions = review.conversions.toSorted((a, b) => troubleOf(b) - troubleOf(a));
  const [chosenPath, setChosenPath] = useState<string>();
  const shown = conversions.find(({ path }) => path === chosenPath) ?? conversions[0];
  const [failed, refused] = [2, 1].map(
    (trouble) => conversions.filter((each) => troubleOf(each) === trouble).length,
  );
  const isMany = conversions.length > 1;
  return (
    <Modal
      title={t(words.title, { count: conversions.length })}
      action={{
        label: t(words.convert),
        // Enter must not land on storing the bytes as they are.
        autoFocus: true,
        disabled: !answer || failed === conversions.length,
        run: () => answer!('convert'),
      }}
      onClose={cancel}
    >
      {isMany && failed > 0 && <Warning>{t(words.someFailed, { count: failed })}</Warning>}
      {isMany && refused > 0 && <Warning>{t(words.someRefused, { count: refused })}</Warning>}
      {isMany && (
        <SelectField
          label={t(words.file)}
          options={conversions.map((each) => [each.path, `${troubleOf(each) > 0 ? '⚠ ' : ''}${each.path}`])}
          value={shown.path}
          onChange={setChosenPath}
        />
      )}
      {settings.newFormat && (
        <SelectField
          label={t(words.format)}
          options={PICTURE_FORMATS.map(({ id, title }) => [id, title])}
          value={settings.newFormat}
          onChange={(newFormat) => answer?.({ ...settings, newFormat })}
        />
      )}
      <Details conversion={shown} documentId={documentId} />
      {(settings.keepSize || conversions.some(({ differsInSize }) => differsInSize)) && (
        <CheckField
          label={t(words.keepSize)}
          value={settings.keepSize}
          onChange={(keepSize) => answer?.({ ...settings, keepSize })}
        />
      )}
      <p className="as-is">
        <button type="button" disabled={!answer} onClick={() => answer!('asIs')}>
          {t(words.asIs)}
        </button>
        <small className="muted">{t(words.asIsHint)}</small>
      </p>
    </Modal>
  );
}
