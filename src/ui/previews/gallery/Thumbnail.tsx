import { Sparkles, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, type ComponentProps, type ReactNode } from 'react';
import { baseName, extensionOf } from '../../../core/base/paths';
import type { Problem } from '../../../core/base/problems';
import { kindOfExtension } from '../../../core/filetypes/registry';
import { say } from '../../../i18n';
import type { DocumentId } from '../../../state/documents';
import { usePaletteOptions } from '../../../state/palettes';
import { loadPicture } from '../../../state/previews';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { Canvas } from '../Canvas';

const [THUMBNAIL_SIDE, MAX_ZOOM] = [128, 8];

/** Whole steps keep the pixels of a small picture square. */
function Enlarged({ image }: { image: ImageBitmap }): ReactNode {
  const zoom = Math.min(
    Math.max(Math.floor(THUMBNAIL_SIDE / Math.max(image.width, image.height)), 1),
    MAX_ZOOM,
  );
  return <Canvas image={image} style={{ width: image.width * zoom, height: image.height * zoom }} />;
}

interface Props extends ComponentProps<'button'> {
  documentId: DocumentId;
  fileId: number;
  onPicture?(picture: { warning?: Problem }): void;
}

export function Thumbnail({ documentId, fileId, onPicture, ...button }: Props): ReactNode {
  const { options, archives } = usePaletteOptions();
  const { value: file } = useAsync(
    (signal) => callWorkspace('galleryFile', { id: documentId, file: fileId }, { signal }),
    [archives],
  );
  const { value: picture, problem } = useAsync<{ bitmap?: ImageBitmap; warning?: Problem } | undefined>(
    async (signal) =>
      file &&
      (kindOfExtension(extensionOf(file.path)) === 'model'
        ? (await import('../model/thumbnail')).drawModelThumbnail(file, THUMBNAIL_SIDE, signal)
        : loadPicture(file, { ...options, thumbnailSide: THUMBNAIL_SIDE }, signal)),
    [file, options],
  );
  const report = useEffectEvent(() => picture && onPicture?.(picture));
  useEffect(() => void report(), [picture]);
  const path = file?.path ?? '…';
  return (
    <button className="quiet thumbnail" title={problem ? `${path}\n${say(problem)}` : path} {...button}>
      <span className="thumbnail-picture">
        {problem ? (
          <TriangleAlert className="danger" />
        ) : (
          picture && (picture.bitmap ? <Enlarged image={picture.bitmap} /> : <Sparkles className="muted" />)
        )}
      </span>
      <span className="clip">{baseName(path)}</span>
    </button>
  );
}
