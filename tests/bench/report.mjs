/** Prints one row of the table; a row that misses its "must" makes the exit status 1. */
export function report(work, figure, met, aimed, detail) {
  const verdict = aimed ? "aim" : met ? "must" : "SHORT";
  console.log(`${work.padEnd(34)}${figure.padEnd(20)}${verdict.padEnd(7)}${detail}`);
  if (!met) process.exitCode = 1;
}
