// What the build supplies to the page's JavaScript, and the packages that bring no types.

declare const RELEASE: { id: string; files: string[] };
/** The bundled source of gif-worker.js. */
declare const GIF_WORKER: string;

declare module 'lockstep-emscripten' {
  export interface Module {
    HEAPU8: Uint8Array<ArrayBuffer>;
    UTF8ToString(pointer: number, maxBytes?: number): string;
    stringToNewUTF8(text: string): number;
    [exported: `_${string}`]: (...values: (number | boolean)[]) => number;
  }
  export default function createModule(options: object): Promise<Module>;
}

declare module 'gifenc' {
  export type Palette = number[][];
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, colors: number, options?: object): Palette;
  export function applyPalette(rgba: Uint8Array | Uint8ClampedArray, palette: Palette, format?: string): Uint8Array;
  export function GIFEncoder(options?: object): {
    writeFrame(indices: Uint8Array, width: number, height: number, options?: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

declare module '*.svg' {
  const text: string;
  export default text;
}

declare module '*.css';
