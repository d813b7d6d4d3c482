export interface PickedFile {
  /** With the folders of a picked or dropped folder, joined by "/". */
  path: string;
  file: File;
}

export function fromFileList(files: Iterable<File>): PickedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function walk(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // Each call gives at most a hundred entries.
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (children.length === 0) return found.flat();
    found.push(...(await Promise.all(children.map(walk))));
  }
}

/** Call it within the drop event: afterwards the browser empties the transfer. */
export async function fromDrop(transfer: DataTransfer): Promise<PickedFile[]> {
  const dropped = [...transfer.items].flatMap((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? [walk(entry)] : file ? [Promise.resolve(fromFileList([file]))] : [];
  });
  return (await Promise.all(dropped)).flat();
}

/** Shows the browser's picker. Resolves with nothing if the user backs out. */
export function pickFiles(
  options: { multiple?: boolean; webkitdirectory?: boolean } = {},
): Promise<PickedFile[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, options);
  document.body.append(input);
  return new Promise<PickedFile[]>((resolve) => {
    input.addEventListener('change', () => resolve(fromFileList(input.files ?? [])));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  }).finally(() => input.remove());
}

interface FolderPickerWindow {
  showDirectoryPicker?(options: { mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
}

export function canWriteFolders(): boolean {
  return (window as FolderPickerWindow).showDirectoryPicker !== undefined;
}

export function pickOutputFolder(): Promise<FileSystemDirectoryHandle> {
  return (window as FolderPickerWindow).showDirectoryPicker!({ mode: 'readwrite' });
}
