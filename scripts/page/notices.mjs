import { readFileSync } from 'node:fs';

/**
 * The full licence of everything that the page contains.
 * @param {{sdl: string, imgui: string, emscripten: string}} folders
 */
export function notices({ sdl, imgui, emscripten }) {
  const licences = {
    Lockstep: 'LICENSE',
    'Dear ImGui': `${imgui}/LICENSE.txt`,
    'SDL2 (built with its unused parts switched off)': `${sdl}/LICENSE.txt`,
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    'Pretendard (embedded as a subset named Lockstep Sans)': 'node_modules/pretendard/dist/LICENSE.txt',
    'JetBrains Mono (embedded as a subset named Lockstep Mono)': 'node_modules/@fontsource/jetbrains-mono/LICENSE',
    Lucide: 'node_modules/lucide-static/LICENSE',
    gifenc: 'node_modules/gifenc/LICENSE.md',
  };
  return Object.entries(licences)
    .map(([name, path]) => `${name}\n${'='.repeat(name.length)}\n\n${readFileSync(path, 'utf8').trim()}\n`)
    .join('\n\n');
}
