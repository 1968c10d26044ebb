import { build } from 'esbuild';

await build({ entryPoints: [], bundle: true, platform: 'node', format: 'esm', outdir: 'dist' });
