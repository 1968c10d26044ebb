import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface DrugDictionary {
  readonly drug_variant_to_canonical: Record<string, readonly string[]>;
  readonly drug_canonical_to_data: Record<string, { medline_plus_id?: string; nhs_url?: string; drugbank_id?: string }>;
}

/** Each medicine's generic name, with its brands. The package's MeSH ids are often wrong, so only names are read. */
export function readDrugNames(folder: string): Map<string, string[]> {
  const dictionary: DrugDictionary = JSON.parse(readFileSync(join(folder, 'drugs.json'), 'utf8'));
  const brands = new Map<string, string[]>();
  for (const [name, data] of Object.entries(dictionary.drug_canonical_to_data))
    if (data.medline_plus_id ?? data.nhs_url ?? data.drugbank_id) brands.set(name, []);
  for (const [variant, generics] of Object.entries(dictionary.drug_variant_to_canonical)) {
    const [generic = ''] = generics;
    const data = dictionary.drug_canonical_to_data[generic];
    // Only medicines with a leaflet for patients are likely to be called by a brand.
    const isBrand = (data?.medline_plus_id ?? data?.nhs_url) && variant !== generic && /^[a-z]{5,}$/.test(variant);
    if (isBrand && generics.length === 1) brands.get(generic)?.push(variant);
  }
  return brands;
}
