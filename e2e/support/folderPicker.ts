/** Stands in for the system's folder picker, which cannot be driven, with the origin's private folder. */
export function pickPrivateFolder(page) {
  return page.evaluate(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
  });
}

export function readPrivateFolder(page) {
  return page.evaluate(async () => {
    const found = {};
    const folders = [['', await navigator.storage.getDirectory()]];
    for (const [prefix, folder] of folders) {
      for await (const [name, handle] of folder) {
        if (handle.kind === 'directory') folders.push([`${prefix}${name}/`, handle]);
        else found[prefix + name] = await (await handle.getFile()).text();
      }
    }
    return found;
  });
}
