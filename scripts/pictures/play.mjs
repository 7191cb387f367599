export default async function ({ click, press, until }) {
  await click('mode:play');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowUp', 'h']) await press(key);
  await until(() => !window.lockstep.state().play.moving);
}
