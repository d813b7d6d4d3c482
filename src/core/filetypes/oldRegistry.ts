import { fail } from '../base/problems';

/** Decoders by extension, each loaded when it is first needed. */
export class Registry<Decoder> {
  constructor(private readonly loaders: Record<string, () => Promise<Decoder>>) {}

  has(extension: string): boolean {
    return Object.hasOwn(this.loaders, extension);
  }

  load(extension: string): Promise<Decoder> {
    return this.has(extension) ? this.loaders[extension]() : fail('noDecoder', { extension });
  }
}
