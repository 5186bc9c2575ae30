import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

/** `npm run dev` serves the client alone and hands the rest to a running `sandtable serve`. */
const server = process.env['SANDTABLE_URL'] ?? 'http://127.0.0.1:7263';

export default defineConfig({
  plugins: [svelte()],
  // A `data:` address would need a hole in the content security policy.
  build: { assetsInlineLimit: 0 },
  server: {
    // The owner's cookie is sent to every port of the address at which it was set.
    host: '127.0.0.1',
    proxy: { '/api': { target: server, ws: true, changeOrigin: true, headers: { origin: server } } },
  },
});
