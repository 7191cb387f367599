import { serve } from './server.mjs';

// Saved boards belong to an address, so the same port is tried first every time.
const { url } = await serve('dist', { port: 8460 });
console.log(`Lockstep is at ${url} (Ctrl+C stops the server)`);
