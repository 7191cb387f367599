/** @param {{click: (name: string) => Promise<void>, hover: (name: string) => Promise<void>}} visit */
export default async function (visit) {
  await visit.click('state:4,3');
  await visit.hover('layers:reached-by');
}
