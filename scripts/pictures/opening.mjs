/** @param {any} visit */
export default async function (visit) {
  const boards = [
    (await visit.state()).board,
    '3 5\n.####\n#oo.#\n#..#.\n',
    '5 6\n######\n#.R#.#\n#B...#\n##.O.#\n######\n',
    '4 5\nP..#.\n.#...\n...#.\n#...P\n',
    '3 5\n#####\n#R.O\n#####\n',
  ];
  await visit.click('paste');
  await visit.page.keyboard.insertText(boards.join('\n'));
  await visit.click('paste-open');
}
