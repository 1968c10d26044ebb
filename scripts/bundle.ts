import { existsSync } from 'node:fs';
import { chmod, rm } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import { packagePath } from '../src/package-path.ts';

/** Bundle name → source. Every bundle and chunk lands directly in dist/, which `packagePath` relies on. */
const PACKAGE_ENTRIES = {
  anamnesis: 'src/cli/main.ts',
  'extraction-worker': 'src/extraction/worker.ts',
};

/** These load native code or their own files by path, so they stay in node_modules. */
const EXTERNAL = ['onnxruntime-node', 'dynalite'];

// Bundled CommonJS packages call require() for Node's own modules.
const REQUIRE_BANNER = `import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);`;

/** Only the tokenizers of transformers.js are used: its image library and its runtimes are left out. */
const tokenizersOnly: Plugin = {
  name: 'tokenizers-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^(sharp|onnxruntime-(node|web))$/ }, ({ path, importer }) =>
      /@xenova[\\/]transformers/.test(importer) ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** Code behind a dynamic import gets a chunk of its own, so that a command loads only what it runs. */
export async function bundle(entryPoints: Record<string, string>, outdir: string): Promise<void> {
  await rm(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: packagePath(''),
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    minifyWhitespace: true,
    lineLimit: 200,
    external: EXTERNAL,
    banner: { js: REQUIRE_BANNER },
    loader: { '.graphql': 'text' },
    plugins: [tokenizersOnly],
    logLevel: 'warning',
  });
}

export async function buildPackage(): Promise<void> {
  const entries = Object.entries(PACKAGE_ENTRIES).filter(([, source]) => existsSync(packagePath(source)));
  await bundle(Object.fromEntries(entries), packagePath('dist'));
  await chmod(packagePath('dist/anamnesis.js'), 0o755);
}
