import { Sparkles, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName, extensionOf } from '../../../core/base/paths';
import { kindOfExtension } from '../../../core/filetypes/registry';
import type { FileHandle } from '../../../core/workspace/describing';
import { say } from '../../../i18n';
import { reveal } from '../../../state/browsing';
import { usePaletteOptions } from '../../../state/palettes';
import { loadPicture } from '../../../state/previews';
import { useAsync } from '../../common/useAsync';
import { Canvas } from '../Canvas';

const THUMBNAIL_SIDE = 128;

export function Thumbnail({ file }: { file: FileHandle }): ReactNode {
  const { options, archives } = usePaletteOptions();
  const { value: picture, problem } = useAsync(
    async (signal) =>
      kindOfExtension(extensionOf(file.path)) === 'model'
        ? (await import('../model/thumbnail')).drawModelThumbnail(file, THUMBNAIL_SIDE, signal)
        : loadPicture(file, { ...options, thumbnailSide: THUMBNAIL_SIDE }, signal),
    [options, archives],
  );
  return (
    <button
      className="quiet thumbnail"
      title={problem ? `${file.path}\n${say(problem)}` : file.path}
      onClick={() => void reveal(file.documentId, file.id)}
    >
      <span className="thumbnail-picture">
        {problem ? (
          <TriangleAlert className="danger" />
        ) : (
          picture && (picture.bitmap ? <Canvas image={picture.bitmap} /> : <Sparkles className="muted" />)
        )}
      </span>
      <span className="clip">{baseName(file.path)}</span>
    </button>
  );
}
