import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPage } from './harness.mjs';

/** Runs in the page: a browser that will not give it more than 64 MB. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > 64 * 2 ** 20) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

function boardWith(players) {
  let seed = 7;
  const cells = Array.from({ length: 64 * 64 }, () => ((seed = (seed * 48271) % 2147483647) % 100 < 10 ? '#' : '.'));
  for (let player = 0; player < players; player++) cells[player * 517 + 70] = 'P';
  return `64 64\n${cells.join('').match(/.{64}/g).join('\n')}\n`;
}

test('a browser that refuses memory ends the search, and every view still works', async () => {
  const visit = await openPage({ viewport: { width: 1000, height: 640 }, reducedMotion: 'reduce', beforeLoad: capMemory });
  for (const players of [8, 2]) {
    const board = boardWith(players);
    const { result } = await visit.load(board, { contact: 'block' });
    assert.equal(result.status, players === 8 ? 'too_large' : 'unsolvable');
    await visit.click('last-depth');
    for (const name of ['view:table', 'view:code', 'view:what-if', 'view:layers', 'mode:play']) {
      await visit.click(name);
      await visit.frames(10);
    }
    await visit.press('ArrowUp');
    await visit.frames(20);
    await visit.click('mode:edit');
    assert.equal((await visit.state()).board, board);
  }
  assert.equal((await visit.load('1 4\no.o#\n')).result.answer, 1);
});
