// A fixed sample of the corpus, in all three languages. score.mjs scores all of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mutants, rightPrograms, score } from './corpus.mjs';
import { follow, hostFor } from './host.mjs';

const stride = 205;
/** Each of these looks like another fault, or has a line that only foretells the one to blame. */
const misleading = [
  'marbles_layers_a:2',
  'maze_shift_a:1',
  'coins_recursive_c:1',
  'tomato_days_c:4',
  'fire_waves_c:1',
  'meet_tuples_c:4',
  'labyrinth_parents_c:6',
  'monkey_deque_c:2',
  'coins_heap_d:1',
  'monkey_moves_d:4',
  'coins_heap_e:1',
  'knight_dict_e:4',
  'break_distances:101',
  'monkey_deque_b_b3',
  'coins_backtrack_b_b4',
  'tomato_days_b_b1',
  'hedgehog_flood_b_b4',
  'coins_shift_b_b1',
  'marbles_layers_f:3',
  'coins_dataclass_best_h:1',
  'coins_dataclass_best_h:3',
  'coins_backtrack_class_h:6',
  'coins_backtrack_i:1',
  'meet_layer_helper_h:3',
  'laser_heap_i:1',
  'coins_rounds_i:5',
  'fire_linked_j:3',
  'marbles_backtrack_j:6',
  'monkey_cstyle_j:2',
  'breaks_columns_j:1',
  'meet_pairs_l:2',
  'monkey_linked_k:1',
  'monkey_own_queue_h:3',
  'moon_bitmask_k:5',
  'labyrinth_contest_m:1',
  'tomato_days_g:2',
  'tomato_days_m:3',
  'coins_sets_p:2',
  'labyrinth_arrays_p:1',
  'marbles_route_f:3',
  'maze_queue_u:6',
  'hedgehog_paint_x:1',
  'moon_keystring_x:1',
  'fire_twopass_x:4',
  'coins_cases_y:1',
  'coins_cases_y:5',
  'maze_unrolled_y:2',
  'break_head_c:1',
  'breaks_dominance:3',
  'walls_heap_a:3',
  'laser_heap_d:1',
  'laser_heap_d:2',
  'laser_heap_i:2',
  'algospot_heap_v:6',
  'breaks_linked_v:2',
  'hedgehog_turns_aa:9',
  'marbles_blog_aa:1',
  'moon_linked_aa:1',
  'moon_linked_aa:5',
  'tomato_days_aa:4',
  'tomato_days_aa:7',
  'laser_heap_aa:9',
  'marbles_route_aa:9',
  'algospot_front_cc:6',
  'algospot_deque_aa:6',
  'knight_cases_cc:5',
  'marbles_stepwise_cc:6',
  'marbles_stepwise_cc:9',
  'laser_mirrors_bb:1',
  'laser_mirrors_bb:3',
  'wall_once_bb:5',
  'knight_cases_bb:5',
  'coins_buttons_bb:7',
  'marbles_blog_n:3',
  'tomato_days_d:3',
  'tomato_days_q:3',
  'maze_growing_v:5',
  'coins_sets_p:3',
  'marbles_samsung_q:4',
  'knight_growing_ee:7',
  'knight_growing_ee:9',
  'laser_heap_ee:5',
  'marbles_info_ff:1',
  'wallbreak_3d_ff:6',
  'knight_cstyle_gg:2',
  'meet_head_z:2',
];
/** For these no step is beyond doubt, so none may be reported. */
const unexplained = [
  'meet_array:5',
  'meet_layers:101',
  'meet_levels:101',
  'knight_dict_e:4',
  'tomato_pointer_f:1',
  'break_sheets_e:6',
  'maze_front_rear_g:5',
  'meet_table_dd:1',
  'algospot_deque_aa:1',
  'knight_cstyle_gg:10',
  'labyrinth_arrays_p:6',
  'coins_cases_y:3',
  'maze_shift_c:7',
  'knight_signs_y:1',
  'labyrinth_parent_t:6',
  'monkey_array_w:5',
];

const sample = mutants().filter(({ id, kinds }, index) => (index % stride === 0 && !kinds.includes('repeats')) || misleading.includes(id) || unexplained.includes(id));
for (const mutant of sample) {
  test(`${mutant.id}: ${mutant.note}`, async () => {
    const { mark, said } = await score(mutant);
    assert.equal(mark, unexplained.includes(mutant.id) ? 'none' : 'true', said);
  });
}

test('each mutation changes one place of its program, and has its board', () => {
  const sources = new Map(rightPrograms().map(({ program, source }) => [program, source]));
  assert.deepEqual(mutants().filter(({ program, find, board }) => sources.get(program).split(find).length !== 2 || !board), []);
});

for (const program of rightPrograms().filter(({ language, program: name }, index) => language === 'python' && (index % 8 === 0 || !/_[a-z]\.py$/.test(name)))) {
  test(`${program.program} takes only true steps`, async () => {
    const { input } = hostFor(program.problem).tellingBoards()[0];
    const { visits, obstacle, wrongStep } = await follow(program, input, false);
    assert.deepEqual([obstacle, wrongStep], [null, null]);
    assert.ok(visits.length > 4);
    assert.deepEqual(visits.filter(({ standing }) => standing === 'wrong' || standing === 'astray').map(({ text }) => text), []);
  });
}
