/** @param {any} visit */
export default async function (visit) {
  for (const name of ['check', 'check:to-gallery', 'mistake:visited-one-piece']) await visit.click(name);
}
