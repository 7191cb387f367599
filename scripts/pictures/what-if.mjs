/** @param {any} visit */
export default async function ({ click, hover }) {
  await click('view:what-if');
  await hover('cell:3,7');
}
