export function padded(cells: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, column) => cells[column] ?? '');
}
