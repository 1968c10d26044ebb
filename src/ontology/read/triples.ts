import { Readable, type Transform } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Quad, StreamParser } from 'n3';
import { RdfXmlParser } from 'rdfxml-streaming-parser';
import { AnamnesisError } from '../../domain/errors.ts';
import { badInput } from '../../import/row.ts';
import { decode, peek } from '../../import/streams.ts';
import { malformed, type ReadSettings } from './draft.ts';
import type { SourceFile } from './source-file.ts';

const SNIFFED_CHARACTERS = 4000;
const LONGEST_REASON = 200;

/** The parser does not close its XML reader, and would take a file that is cut short for a whole one. */
class WholeRdfXmlParser extends RdfXmlParser {
  override _flush(done: (error?: Error) => void): void {
    (this as unknown as { saxParser: { close(): void } }).saxParser.close();
    done();
  }
}

/** `.owl` is the usual ending of every syntax, so the start of the file decides. */
function parserFor(start: string, baseIRI: string): Transform {
  if (/<Ontology\s|^\s*(Prefix|Ontology)\s*[(:]/m.test(start) && !start.includes('<rdf:RDF'))
    throw badInput('This is OWL/XML, functional or Manchester syntax. Save it as RDF/XML or Turtle.');
  const isXml = /^\s*<(\?xml|!|[\w.-]+(:[\w.-]+)?\s)/.test(start);
  return (isXml
    ? new WholeRdfXmlParser({ baseIRI, trackPosition: true })
    : new StreamParser({ baseIRI })) as unknown as Transform;
}

function withLine(error: Error): AnamnesisError {
  const [where = '', ...lines] = /^Line (\d+) column \d+: |^(\d+):\d+: | on line (\d+)\.$/.exec(error.message) ?? [];
  const reason = `The RDF is not valid (${error.message.replace(where, '').slice(0, LONGEST_REASON)}).`;
  return where ? malformed(`line ${lines.find(Boolean)}`, reason) : badInput(reason);
}

/** RDF/XML, Turtle or N-Triples. Nothing that the file points to is fetched. */
export async function eachTriple(file: SourceFile, settings: ReadSettings, visit: (triple: Quad) => void) {
  const text = decode(file.bytes(), settings.encoding);
  const [head, chunks] = await peek(text, (seen) => seen.join('').length >= SNIFFED_CHARACTERS);
  const parser = parserFor(head.join('').slice(0, SNIFFED_CHARACTERS), `urn:anamnesis:import:${settings.name}`);
  try {
    await pipeline(Readable.from(chunks), parser, async (triples: AsyncIterable<Quad>) => {
      for await (const triple of triples) visit(triple);
    });
  } catch (error) {
    throw error instanceof AnamnesisError || (error as NodeJS.ErrnoException).code ? error : withLine(error as Error);
  }
}
