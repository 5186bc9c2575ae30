import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { plugins as offline } from './offline';

const web = resolve(import.meta.dirname, '..');
/** Where `scripts/site` has put what the Rust makes. */
const module = process.env['SANDTABLE_MODULE'] ?? resolve(web, '../target/module');

/** The installed program's policy, which a static host cannot send as a header. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
  "object-src 'none'; base-uri 'none'; form-action 'self'";

async function catalogue(): Promise<string> {
  const loader = await readFile(resolve(module, 'sandtable.js'), 'base64');
  const program = await import(`data:text/javascript;base64,${loader}`);
  program.initSync({ module: await readFile(resolve(module, 'sandtable_bg.wasm')) });
  return program.catalogue();
}

const edition: Plugin = {
  name: 'browser-edition',
  enforce: 'pre',
  resolveId(id) {
    if (id === './network') return resolve(web, 'src/site/transport.ts');
    if (id === 'virtual:catalogue') return '\0catalogue';
  },
  load: async (id) =>
    id === '\0catalogue' ? `export default JSON.parse(${JSON.stringify(await catalogue())})` : null,
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

export default defineConfig({
  root: web,
  mode: 'site',
  base: './',
  plugins: [edition, svelte(), ...offline],
  resolve: { alias: { $module: module } },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  worker: { format: 'es' },
});
