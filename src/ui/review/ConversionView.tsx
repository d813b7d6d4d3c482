import { useEffect, useRef, useState, type ReactNode, type UIEvent } from 'react';
import { extensionOf } from '../../core/base/paths';
import type { FramePlace } from '../../core/contracts/conversion';
import { kindOfExtension } from '../../core/filetypes/registry';
import type { FileHandle } from '../../core/workspace/describing';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { Conversion, SizedFile } from '../../core/workspace/edits';
import { say, t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { loadPicture } from '../../state/previews';
import { readers } from '../../state/readers';
import { useAsync } from '../common/useAsync';
import { Viewport, type Zooming } from '../previews/Viewport';
import { describeSound } from '../previews/sound/describeSound';
import { words } from './words';
import { formatName } from '../common/formatName';

interface VersionProps {
  title: string;
  file: FileHandle;
  isSound: boolean;
  frame?: FramePlace;
  zooming: Zooming;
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
  { file, isSound, frame }: VersionProps,
  signal: AbortSignal,
): Promise<{ shown: Blob | ImageBitmap; facts: string }> {
  if (isSound) {
    const sound = await readers.call('readSound', file, { signal });
    return { shown: sound.blob, facts: describeSound(sound) };
  }
  const { bitmap, format, width, height } = await loadPicture(file, { frame }, signal);
  return { shown: bitmap, facts: `${formatName(format)} · ${width} × ${height}` };
}

/** One side of a conversion, read back from its bytes as any preview would read it. */
function Version(props: VersionProps): ReactNode {
  const { title, file, isSound, zooming } = props;
  const { value, problem, loading } = useAsync((signal) => load(props, signal), [file.content]);
  const { shown, facts } = (!loading && value) || {};
  return (
    <figure className="version">
      <div className={isSound ? undefined : 'version-picture'}>
        {shown instanceof Blob ? (
          <Player blob={shown} label={title} />
        ) : (
          shown && <Viewport image={shown} caption={title} zooming={zooming} />
        )}
      </div>
      <figcaption className="version-facts wrap muted">
        {isSound && <strong>{title} · </strong>}
        {problem ? say(problem) : facts} · {formatSize(file.size)}
      </figcaption>
    </figure>
  );
}

/** Keeps the same part of both pictures in view. */
function scrollAlike({ target, currentTarget }: UIEvent): void {
  const { scrollLeft: left, scrollTop: top, scrollWidth, scrollHeight } = target as Element;
  for (const other of currentTarget.querySelectorAll('.viewport'))
    if (other !== target && other.scrollWidth === scrollWidth && other.scrollHeight === scrollHeight)
      other.scrollTo({ left, top });
}

interface Props {
  conversion: Conversion;
  path: string;
  documentId: DocumentId;
}

export function ConversionView({
  conversion: { before, after, frame, losses },
  path,
  documentId,
}: Props): ReactNode {
  const zooming = useState<number>();
  const isSound = kindOfExtension(extensionOf(path)) === 'sound';
  const version = (title: string, file: SizedFile): ReactNode => (
    <Version
      title={title}
      file={{ ...file, documentId, id: -1 }}
      isSound={isSound}
      frame={frame}
      zooming={zooming}
    />
  );
  return (
    after && (
      <>
        <ul className="losses">
          {(losses.length > 0 ? losses.map(say) : [t(words.nothingLost)]).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <div className={isSound ? 'stack' : 'versions'} onScrollCapture={scrollAlike}>
          {version(t(words.before), before)}
          {version(t(words.after), after)}
        </div>
      </>
    )
  );
}
