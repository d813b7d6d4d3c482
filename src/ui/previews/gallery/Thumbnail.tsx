import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../../core/base/paths';
import type { FileHandle } from '../../../core/workspace/describing';
import { say } from '../../../i18n';
import { reveal } from '../../../state/browsing';
import { loadPicture, type PictureOptions } from '../../../state/previews';
import { useAsync } from '../../common/useAsync';
import { Canvas } from '../Canvas';

const THUMBNAIL_SIDE = 128;

export function Thumbnail({
  file,
  palettes,
}: { file: FileHandle } & Pick<PictureOptions, 'palettes'>): ReactNode {
  const { value: picture, problem } = useAsync(
    (signal) => loadPicture(file, { palettes, thumbnailSide: THUMBNAIL_SIDE }, signal),
    [palettes],
  );
  return (
    <button
      className="quiet thumbnail"
      title={problem ? `${file.path}\n${say(problem)}` : file.path}
      onClick={() => void reveal(file.documentId, file.id)}
    >
      <span className="thumbnail-picture">
        {problem ? <TriangleAlert className="danger" /> : picture && <Canvas image={picture.bitmap} />}
      </span>
      <span className="clip">{baseName(file.path)}</span>
    </button>
  );
}
