import type { ReactNode } from 'react';
import { fileTypeOf } from '../../core/filetypes/registry';
import type { FileHandle, PendingChange } from '../../core/workspace/describing';
import { t } from '../../i18n';
import { loadPicture } from '../../state/previews';
import { ProblemNote } from '../common/ProblemNote';
import { useAsync } from '../common/useAsync';
import { exactSize } from '../inspector/Facts';
import { TextDiff } from '../inspector/TextDiff';
import { Canvas } from '../previews/Canvas';
import { words } from './words';
import '../previews/previews.css';

const PICTURE_SIDE = 360;

function Picture({ file }: { file: FileHandle }): ReactNode {
  const { value, problem } = useAsync(
    (signal) => loadPicture(file, { thumbnailSide: PICTURE_SIDE }, signal),
    [],
  );
  return problem ? <ProblemNote problem={problem} /> : value && <Canvas image={value.bitmap} />;
}

function Side({ title, file, drawn }: { title: string; file?: FileHandle; drawn: boolean }): ReactNode {
  return (
    <figure>
      <figcaption className="wrap">
        <strong>{title}</strong>
        <p className="muted">{file ? `${file.path} · ${exactSize(file.size)}` : t(words.noFile)}</p>
      </figcaption>
      {file && drawn && <Picture file={file} />}
    </figure>
  );
}

export function BeforeAndAfter({
  change: { change, type, path, before, after },
}: {
  change: PendingChange;
}): ReactNode {
  const views = fileTypeOf(type, path)?.views ?? [];
  const drawn = views.includes('picture') || views.includes('sprite');
  const written = views.includes('text') || views.includes('table');
  return (
    <section className="before-and-after" aria-label={t(words.beforeAndAfter)}>
      <div className="change-sides">
        <Side title={t(words.before)} file={before} drawn={drawn} />
        <Side title={t(words.after)} file={after} drawn={drawn} />
      </div>
      {written && change === 'replaced' && before && after && (
        <TextDiff before={before.content} file={{ ...after, type }} />
      )}
    </section>
  );
}
