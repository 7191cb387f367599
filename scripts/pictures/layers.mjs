export default async function (visit) {
  await visit.click('state:4,3');
  await visit.hover('layers:reached-by');
}
