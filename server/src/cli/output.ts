/** With `--json`, one object and nothing else; otherwise the text. */
export function printResult(json: boolean | undefined, result: object, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(result) : text}\n`);
}

/** Rows of cells, in columns as wide as their widest. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const line = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return cells.map((row) => line(row).trimEnd()).join('\n');
}

/** A failure that is no bug: the command ends with this one line and no stack. */
export class CommandError extends Error {}
