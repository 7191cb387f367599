/** @param {any} visit */
export default async function (visit) {
  const boards = {
    'Meeting in a corner': '4 5\nP..#.\n.#...\n...#.\n#...P\n',
    'Two coins, one gap': '3 5\n.####\n#oo.#\n#..#.\n',
    'Week 3: marbles': (await visit.state()).board,
  };
  await visit.click('more');
  await visit.click('my-boards');
  for (const [name, board] of Object.entries(boards)) {
    await visit.load(board);
    await visit.page.locator('[data-locate="save-name"]').fill(name);
    await visit.click('save-board');
  }
}
