import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/package-path.ts';

/** Runs a script of the project with these arguments, and gives what it printed if `capture` is set. */
export type Python = (script: string, args: readonly string[], options?: { capture?: boolean }) => string;

/** A virtual environment under .cache/, made and filled on first use. */
export function pythonWith(name: string, requirements: string): Python {
  const folder = packagePath(`.cache/python-${name}`);
  const [python, ready] = [join(folder, 'bin', 'python'), join(folder, 'ready')];
  if (!existsSync(ready)) {
    execFileSync('python3', ['-m', 'venv', folder], { stdio: 'inherit' });
    execFileSync(python, ['-m', 'pip', 'install', '--quiet', '--requirement', packagePath(requirements)], {
      stdio: 'inherit',
    });
    writeFileSync(ready, '');
  }
  return (script, args, { capture } = {}) =>
    execFileSync(python, [packagePath(script), ...args], {
      stdio: ['ignore', capture ? 'pipe' : 'inherit', 'inherit'],
      encoding: 'utf8',
      maxBuffer: Infinity,
      env: { ...process.env, PYTHONPATH: packagePath('training'), PYTHONWARNINGS: 'ignore' },
    });
}

export const trainingPython = (): Python => pythonWith('training', 'training/requirements.txt');
