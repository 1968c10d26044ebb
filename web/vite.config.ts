import { defineConfig } from 'vite';
import { fontLicenses } from './font-licenses.ts';
import { samplePosts } from './sample-posts.ts';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [samplePosts(), fontLicenses()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.txt' },
    // The graph and the console are large, and load only when opened. A test bounds the first view.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    // Libraries mark modules "use client", which means nothing without server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
