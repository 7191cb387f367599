// What the page says of a step. The corpus's labels hold only its kind and line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { mutantOf } from './corpus.mjs';
import { follow } from './host.mjs';

const [bundle] = buildSync({ entryPoints: ['web/watch/sentences.js'], bundle: true, format: 'esm', write: false }).outputFiles;
const { wrongStepText } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
globalThis.document = { documentElement: { lang: 'en' } };

const cases = [
  ['a marble that is set back a cell does not give the direction', 'marbles_objects_w:5', 'From here your program queues red marble (3, 1), blue marble (2, 0). No move from here gives it.'],
  ['a key is told on a board that has none', 'keys_dict_d:5', 'Your program starts from (0, 1) [key a]. The true start is (0, 1).'],
  ['a test for a win that fails is not said to drop the move', 'coins_rounds_w:4', 'Moving left from here wins (just one coin falls), and your program does not notice.'],
  ['a line that goes the wrong way is not taken for that way', 'tomato_unrolled_v:3', 'From here your program queues (0, -1). No move from here gives it.'],
  ['a lost position beside the goal is not said to be taken for a win', 'hedgehog_turns_aa:2', 'Moving down from here fails (fire is there first), but your program goes on from (1, 1).'],
  ['a wrong count is found where the last cell is not the dearest', 'tomato_unrolled_v:6', 'Moving down from here adds 1 to the count, but your program adds 0.'],
  ['a fallen coin is told apart from the other', 'coins_backtrack_class_h:4', 'Moving right from here gives coin (0, 2), coin fallen, on a shortest path. No turn of this loop queues it.'],
  ['no direction is left blank where every cell must be reached', 'tomato_days_c:7', 'The search ends at this line, while this state is still in the queue.'],
  ['a recursion that finds its best win last is not said to go on', 'marbles_dfs_z:5', 'The search is right: it reaches the best win. But it prints 2 UD, and the answer is 1 D. Look at how it counts and prints.'],
];

test('equal pieces are told in the order in which an item holds them', async () => {
  const mutant = mutantOf('coins_rounds_w:4');
  const { visits } = await follow(mutant, '1 2\noo\n', true);
  assert.deepEqual(visits[0].state.cells, [[0, 0], [0, 1]]);
});

for (const [what, id, sentence] of cases) {
  test(what, async () => {
    const mutant = mutantOf(id);
    const { trace, wrongStep } = await follow(mutant, mutant.board, true);
    assert.equal(wrongStepText(trace, wrongStep), sentence);
  });
}
