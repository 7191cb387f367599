// Takes the pictures of the guide from the built page: node scripts/take-pictures.mjs [NAME...]
// Each file of scripts/pictures sets the page up for the picture of its name.
import { mkdirSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { serve } from './page/server.mjs';

// By address, because the driver is test code and has no types to check.
const { DIST, drive, launch, markTourAsTaken } = await import(new URL('../tests/browser/driver.mjs', import.meta.url).href);

const all = readdirSync('scripts/pictures').map((file) => basename(file, '.mjs'));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const browser = await launch();
const server = await serve(DIST);
mkdirSync('docs/images', { recursive: true });
try {
  for (const name of names) {
    const { default: setUp, options } = await import(`./pictures/${name}.mjs`);
    const look = { viewport: { width: 1280, height: 800 }, colorScheme: 'dark', locale: 'en-US', reducedMotion: 'reduce' };
    const context = await browser.newContext({ ...look, ...options });
    await context.addInitScript(markTourAsTaken);
    const visit = drive(await context.newPage());
    await visit.page.goto(server.url);
    await visit.ready();
    await setUp(visit);
    await visit.frames(20);
    await visit.screenshot(`docs/images/${name}.png`);
    await context.close();
    console.log(`docs/images/${name}.png`);
  }
} finally {
  await browser.close();
  server.close();
}
