import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import type { Picture } from '../../core/contracts/views/picture';

export type Drawable = ImageBitmap | Picture;

export function Canvas({ image, ...rest }: { image: Drawable } & ComponentProps<'canvas'>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.clearRect(0, 0, image.width, image.height);
    if ('rgba' in image) context.putImageData(new ImageData(image.rgba, image.width, image.height), 0, 0);
    else context.drawImage(image, 0, 0);
  }, [image]);
  return <canvas ref={canvas} className="pixels" width={image.width} height={image.height} {...rest} />;
}
