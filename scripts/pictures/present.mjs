/** @param {any} visit */
export default async function ({ click, press, until }) {
  await click('mode:present');
  for (let depth = 0; depth < 3; depth++) await press('PageDown');
  await until(() => !/** @type {any} */ (window).lockstep.state().animating);
}
