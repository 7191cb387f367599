/** @param {any} visit */
export default async function (visit) {
  await visit.click('depth:4');
}
