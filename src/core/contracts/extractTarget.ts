export interface OutputFile {
  path: string;
  size: number;
  /** Milliseconds since 1970. */
  modified?: number;
}

/** Where extracted files go: a zip, a folder or a single download. */
export interface ExtractTarget {
  /** Files for which this holds are skipped. */
  exists?(path: string): Promise<boolean>;
  add(file: OutputFile, bytes: Uint8Array, crc32: number): Promise<void>;
  /** If `chunks` throws, the file must not be left looking whole. */
  addStream(file: OutputFile, chunks: AsyncIterable<Uint8Array>): Promise<void>;
  /** Lets a target put its headers between the files of a batch and pass it on, instead of copying each file. */
  batches?: {
    gapBefore(path: string): number;
    /** `bytes` holds each file behind its gap, and is given away. */
    add(files: (OutputFile & { crc32: number })[], bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  };
}
