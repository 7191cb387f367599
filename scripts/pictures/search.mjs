/** The README's picture, so it is wide enough for every label. */
export const options = { viewport: { width: 1440, height: 900 } };

/** @param {any} visit */
export default async function (visit) {
  await visit.click('depth:4');
  await visit.page.mouse.move(0, 0);
}
