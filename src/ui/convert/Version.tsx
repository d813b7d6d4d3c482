import { useEffect, useRef, type ReactNode } from 'react';
import type { FramePlace } from '../../core/contracts/conversion';
import type { FileHandle } from '../../core/workspace/describing';
import { say } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { loadPicture } from '../../state/previews';
import { readers } from '../../state/readers';
import { useAsync } from '../common/useAsync';
import { Canvas } from '../previews/Canvas';
import { describeSound } from '../previews/sound/describeSound';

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
export function Version(props: Props): ReactNode {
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
