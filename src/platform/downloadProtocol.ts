/** What the page and the service worker agree on to stream a download. */

export const DOWNLOAD_FOLDER = 'download/';

export interface DownloadMessage {
  /** The port of a `start` serves a DownloadStream; that of a `ping` gets whether the download is still known. */
  kind: 'start' | 'ping';
  id: string;
  fileName: string;
}

export interface DownloadStream {
  ready(): void;
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
  abort(): void;
}

/** RFC 8187 allows fewer characters than encodeURIComponent leaves alone. */
export function attachmentHeader(fileName: string): string {
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return `attachment; filename*=UTF-8''${encodeURIComponent(fileName).replace(/['()*]/g, escape)}`;
}
