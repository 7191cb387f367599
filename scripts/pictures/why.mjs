/** @param {{load: (text: string) => Promise<unknown>, click: (name: string) => Promise<void>}} visit */
export default async function (visit) {
  await visit.load('########\n#R.....#\n#......#\n#..#...#\n#...O..#\n#......#\n#.....B#\n########\n');
  await visit.click('ask-why');
}
