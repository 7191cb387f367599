/** @param {any} visit */
export default async function ({ click, press, until }) {
  await click('mode:play');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowUp', 'h']) await press(key);
  await until(() => !/** @type {any} */ (window).lockstep.state().play.moving);
}
