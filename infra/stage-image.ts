import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { packagePath } from '../src/package-path.ts';

const PACKAGE_FILES = ['dist', 'models', 'schema.graphql'];
const LAMBDA_BINARIES = /^bin(\/napi-v\d+(\/linux(\/x64(\/.*)?)?)?)?$/;

/** Both packages' entry points lie under their dist/, and one does not export its package.json. */
const rootOf = (entryPoint: string): string =>
  dirname(entryPoint.slice(0, entryPoint.lastIndexOf(`${sep}dist${sep}`) + 5));

function copyOnnxRuntime(nodeModules: string): void {
  const entryPoint = createRequire(import.meta.url).resolve('onnxruntime-node');
  const runtime = rootOf(entryPoint);
  const isNeeded = (source: string) => {
    const path = relative(runtime, source).replaceAll(sep, '/');
    return /^(package\.json|dist(\/.*)?)?$/.test(path) || LAMBDA_BINARIES.test(path);
  };
  cpSync(runtime, join(nodeModules, 'onnxruntime-node'), { recursive: true, filter: isNeeded });
  const common = rootOf(createRequire(entryPoint).resolve('onnxruntime-common'));
  cpSync(common, join(nodeModules, 'onnxruntime-common'), { recursive: true });
}

function copyOxigraph(nodeModules: string): void {
  const root = dirname(createRequire(import.meta.url).resolve('oxigraph'));
  for (const name of ['package.json', 'node.js', 'node_bg.wasm'])
    cpSync(join(root, name), join(nodeModules, 'oxigraph', name));
}

/** Fills a folder with all that the functions' image holds. It only copies, so it gives the same on any system. */
export function stageImage(folder: string): void {
  if (!existsSync(packagePath('dist/api-function.js'))) throw new Error('Run `npm run build` first.');
  for (const name of PACKAGE_FILES) cpSync(packagePath(name), join(folder, name), { recursive: true });
  cpSync(packagePath('functions/Dockerfile'), join(folder, 'Dockerfile'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  copyOnnxRuntime(join(folder, 'node_modules'));
  copyOxigraph(join(folder, 'node_modules'));
}
