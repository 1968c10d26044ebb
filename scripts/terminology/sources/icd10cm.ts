import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each ICD-10-CM code with its title. "Fever, unspecified" is how the classification says plain "fever". */
export function readIcd10cm(folder: string): { code: string; title: string }[] {
  const xml = readFileSync(join(folder, 'icd10cm.xml'), 'utf8');
  return Array.from(xml.matchAll(/<name>([A-Z][\w.]+)<\/name>\s*<desc>([^<]+)<\/desc>/g), ([, code, title]) => ({
    code: code!,
    title: title!.replace(/, unspecified$|^Unspecified /, ''),
  }));
}
