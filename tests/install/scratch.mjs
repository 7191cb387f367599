import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder outside the checkout that lasts as long as the test. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'lockstep-'));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
