import { JSONParser } from '@streamparser/json';
import { z } from 'zod';
import { AnamnesisError } from '../../domain/errors.ts';
import { OBO } from '../../export/iris.ts';
import { decode } from '../../import/streams.ts';
import { allOf, some } from '../axioms.ts';
import { toId } from '../ids.ts';
import { type Draft, malformed, oneLine, type ReadSettings } from './draft.ts';
import type { SourceFile } from './source-file.ts';

const values = z.array(z.object({ pred: z.string().optional(), val: z.string().default('') })).default([]);

const NODE = z.object({
  id: z.string(),
  lbl: z.string().nullish(),
  type: z.string().nullish(),
  meta: z
    .object({
      definition: z.object({ val: z.string().optional() }).optional(),
      synonyms: values,
      xrefs: values,
      deprecated: z.boolean().optional(),
    })
    .nullish(),
});
const EDGE = z.object({ sub: z.string(), pred: z.string(), obj: z.string() });
const DEFINITION = z.object({
  definedClassId: z.string(),
  genusIds: z.array(z.string()).default([]),
  restrictions: z.array(z.object({ propertyId: z.string(), fillerId: z.string() }).nullable()).default([]),
});

const LISTS = ['nodes', 'edges', 'logicalDefinitionAxioms'];

/** OBO Graphs JSON, one node or edge at a time. */
export async function readOboGraphs(file: SourceFile, draft: Draft, { encoding }: ReadSettings): Promise<void> {
  // Edges may come before their nodes.
  const afterwards: (() => void)[] = [];
  let line = 1;

  function idOf(written: string): string {
    const id = toId(written);
    if (written.startsWith(OBO) && id !== written) draft.oboPrefixes.add(id.split(':')[0]!);
    return id;
  }

  function readNode({ id, lbl, type, meta }: z.infer<typeof NODE>): void {
    if (meta?.deprecated || !lbl) return;
    if (type === 'PROPERTY') draft.propertyNames.set(idOf(id), oneLine(lbl));
    if (type && type !== 'CLASS') return;
    const concept = draft.concept(idOf(id), `line ${line}`);
    draft.addName(concept, lbl);
    if (meta?.definition?.val) draft.describe(concept, meta.definition.val);
    for (const { pred, val } of meta?.synonyms ?? [])
      draft.add(concept, pred === 'hasExactSynonym' ? 'synonyms' : 'looseSynonyms', val);
    for (const { val } of meta?.xrefs ?? []) draft.add(concept, 'references', toId(val));
  }

  function readEdge({ sub, pred, obj }: z.infer<typeof EDGE>): void {
    const concept = draft.concepts.get(idOf(sub));
    if (pred === 'subPropertyOf') draft.addAxiom(['SubObjectPropertyOf', idOf(sub), idOf(obj)]);
    else if (concept) draft.define(concept, 'SubClassOf', pred === 'is_a' ? idOf(obj) : some(idOf(pred), idOf(obj)));
  }

  function readDefinition({ definedClassId, genusIds, restrictions }: z.infer<typeof DEFINITION>): void {
    const concept = draft.concepts.get(idOf(definedClassId));
    const links = restrictions.flatMap((it) => (it ? [some(idOf(it.propertyId), idOf(it.fillerId))] : []));
    const parts = [...genusIds.map(idOf), ...links];
    // A null stands for a part that the format cannot write, and what is left is no longer sufficient.
    const kind = restrictions.includes(null) ? 'SubClassOf' : 'EquivalentClasses';
    if (concept && parts.length > 0) draft.define(concept, kind, allOf(parts));
  }

  function checked<T>(shape: z.ZodType<T>, value: unknown): T {
    const { data, error } = shape.safeParse(value);
    if (!error) return data;
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw malformed(`line ${line}`, `In the entry that ends here, "${path.join('.')}" is wrong. ${message}.`);
  }

  const parser = new JSONParser({ paths: LISTS.map((list) => `$.graphs.*.${list}.*`), keepStack: false });
  parser.onValue = ({ value, stack }) => {
    const list = stack.at(-1)?.key;
    if (list === 'nodes') readNode(checked(NODE, value));
    else if (list === 'edges') afterwards.push(readEdge.bind(null, checked(EDGE, value)));
    else afterwards.push(readDefinition.bind(null, checked(DEFINITION, value)));
  };
  try {
    for await (const chunk of decode(file.bytes(), encoding))
      for (const piece of chunk.split(/(?<=\n)/)) {
        if (!parser.isEnded || piece.trim()) parser.write(piece);
        if (piece.endsWith('\n')) line++;
      }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof AnamnesisError || (error as NodeJS.ErrnoException).code) throw error;
    throw malformed(`line ${line}`, 'The JSON is not valid. Look for a comment, a stray comma or a missing end.');
  }
  for (const finish of afterwards) finish();
}
