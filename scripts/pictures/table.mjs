/** @param {Record<"load" | "click" | "press" | "hover", (text: string) => Promise<unknown>>} visit */
export default async function (visit) {
  await visit.load('P...#..\n.#.....\n...#..#\n.......\n#..#.#.\n.......\n..#...P');
  await visit.click('view:table');
  await visit.press('End');
  for (let step = 0; step < 3; step++) await visit.press('PageUp');
  await visit.hover('table:share');
}
