import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { Anamnesis } from '../../infra/anamnesis.ts';
import type { SettingsInput } from '../../infra/settings.ts';

/** The construct's template, and the folder from which Docker would build its image. */
export function synthesize(settings?: SettingsInput) {
  const outdir = mkdtempSync(join(tmpdir(), 'anamnesis-stack-'));
  const stack = new Stack(new App({ outdir }), 'Anamnesis');
  new Anamnesis(stack, 'Service', settings);
  const template = Template.fromStack(stack);
  const images = readdirSync(outdir).filter((name) => name.startsWith('asset.'));

  /** The one resource of a type whose id starts with this name. */
  function resource(type: string, name = ''): any {
    const found = Object.entries(template.findResources(`AWS::${type}`)).filter(([id]) =>
      id.startsWith(`Service${name}`),
    );
    if (found.length !== 1) throw new Error(`Expected one ${type} named ${name}, found ${found.length}.`);
    return found[0]![1];
  }

  return {
    template,
    resource,
    images: images.map((name) => join(outdir, name)),
    remove: () => rmSync(outdir, { recursive: true, force: true }),
  };
}
