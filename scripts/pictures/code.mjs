/** @param {{click: (name: string) => Promise<void>, press: (key: string) => Promise<void>}} visit */
export default async function (visit) {
  await visit.click('view:code');
  await visit.click('code:line');
  for (const key of ['Shift+ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight']) await visit.press(key);
}
