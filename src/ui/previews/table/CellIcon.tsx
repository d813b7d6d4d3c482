import type { ReactNode } from 'react';
import type { FileHandle } from '../../../core/workspace/describing';
import { loadPicture } from '../../../state/previews';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { Canvas } from '../Canvas';

const ICON_SIDE = 40;

/** Nothing, where no open archive has the picture. */
export function CellIcon({ file, path }: { file: FileHandle; path: string }): ReactNode {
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
