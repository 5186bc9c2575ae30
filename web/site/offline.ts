/** The part of the site's build that lets it be put on a home screen and used with no network. */

import { Resvg } from '@resvg/resvg-js';
import { readFileSync } from 'node:fs';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const FAVICON = readFileSync(new URL('../public/favicon.svg', import.meta.url), 'utf8');
/** The colour of the favicon's frame. */
const FRAME = '#4a2f1b';

/** A phone cuts its own shape from a square icon, so `margin`, in hundredths of its width, is more of the frame. */
const ICONS = [
  { src: 'icon-192.png', size: 192, margin: 0, purpose: 'any' },
  { src: 'icon-512.png', size: 512, margin: 0, purpose: 'any' },
  { src: 'icon-maskable.png', size: 512, margin: 14, purpose: 'maskable' },
];
const APPLE = { src: 'apple-touch-icon.png', size: 180, margin: 3 };

function draw({ size, margin }: typeof APPLE): Buffer {
  const inner = 100 - 2 * margin;
  const placed = FAVICON.replace(
    '<svg',
    `<svg x="${margin}" y="${margin}" width="${inner}" height="${inner}"`,
  );
  const picture = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${placed}</svg>`, {
    fitTo: { mode: 'width', value: size },
    background: margin ? FRAME : undefined,
    font: { loadSystemFonts: false },
  });
  return picture.render().asPng();
}

const icons: Plugin = {
  name: 'sandtable-icons',
  generateBundle() {
    for (const icon of [...ICONS, APPLE])
      this.emitFile({ type: 'asset', fileName: icon.src, source: draw(icon) });
  },
  transformIndexHtml: {
    order: 'post',
    handler: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `./${APPLE.src}` }, injectTo: 'head' },
    ],
  },
};

export const plugins: PluginOption[] = [
  icons,
  VitePWA({
    // `keeping/offline.svelte.ts` registers the service worker, and chooses when a new one takes over.
    injectRegister: false,
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'Sandtable',
      short_name: 'Sandtable',
      description: 'Play, umpire and playtest tabletop wargames.',
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#241a12',
      background_color: '#1f1610',
      icons: ICONS.map(({ src, size, purpose }) => ({
        src,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    },
    workbox: {
      globPatterns: ['**/*'],
      // The plugin lists the manifest itself.
      globIgnores: ['manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      // Every page is `index.html` with a query.
      ignoreURLParametersMatching: [/^/],
      // Either of these would break another Sandtable in a folder under this one.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  }),
];
