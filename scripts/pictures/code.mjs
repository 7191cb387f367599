/** @param {{click: (name: string) => Promise<void>, hover: (name: string) => Promise<void>, press: (key: string) => Promise<void>}} visit */
export default async function (visit) {
  await visit.click('view:code');
  await visit.click('code:line');
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'ArrowRight', 'ArrowRight']) await visit.press(key);
  await visit.hover('answer');
}
