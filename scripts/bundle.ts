import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packagePath } from '../src/package-path.ts';

/** Bundle name → source. Every bundle and chunk lands directly in dist/, which `packagePath` relies on. */
const PACKAGE_ENTRIES = {
  anamnesis: 'src/cli/main.ts',
  'extraction-worker': 'src/extraction/worker.ts',
  'api-function': 'functions/api.ts',
  'explorer-function': 'functions/explorer.ts',
  'worker-function': 'functions/worker.ts',
  'dead-letter-function': 'functions/dead-letter.ts',
  'terminology-worker': 'src/ontology/compile/worker.ts',
  'sparql-worker': 'src/export/sparql/worker.ts',
};

/** These load native code or their own files by path, so they stay in node_modules. */
const EXTERNAL = ['onnxruntime-node', 'dynalite', 'level', 'oxigraph'];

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

/** Leaves folders alone: the explorer is built into one. */
async function removeBundles(outdir: string): Promise<void> {
  await mkdir(outdir, { recursive: true });
  for (const name of await readdir(outdir)) if (name.endsWith('.js')) await rm(join(outdir, name));
}

/** Code behind a dynamic import gets a chunk of its own, so that a command loads only what it runs. */
export async function buildPackage(): Promise<void> {
  const outdir = packagePath('dist');
  await removeBundles(outdir);
  await build({
    absWorkingDir: packagePath(''),
    entryPoints: PACKAGE_ENTRIES,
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
    plugins: [tokenizersOnly],
    logLevel: 'warning',
  });
  await chmod(join(outdir, 'anamnesis.js'), 0o755);
}
