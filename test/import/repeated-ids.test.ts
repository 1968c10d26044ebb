import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { createIdCheck } from '../../src/import/repeated-ids.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
const heapInUse = () => (collectGarbage(), process.memoryUsage().heapUsed);

it('remembers ids without the lines that they came from', () => {
  const checkId = createIdCheck();
  const idAt = (row: number) => String(row).padStart(36, '0');
  const before = heapInUse();
  for (let row = 0; row < 400; row++) {
    const [id] = `${idAt(row)},${'a'.repeat(100_000)}`.split(',');
    checkId({ id: id!, text: '' }, `row ${row}`);
  }
  expect(heapInUse() - before).toBeLessThan(10_000_000);
  expect(checkId({ id: idAt(7), text: '' }, 'row 400')).toBe('SAME');
});
