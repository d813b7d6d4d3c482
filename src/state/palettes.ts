export async function offerPalette(file: File): Promise<boolean> {
  return file.size < 0;
}

export async function palettesForExport(): Promise<Record<string, never>> {
  return {};
}
