import { Command } from 'commander';
import { EXPORT_FORMATS, IRI_STYLES } from '../../export/formats.ts';
import { addConnectionOptions } from '../options/connection.ts';
import { oneOf } from '../options/values.ts';

const FORMATS = EXPORT_FORMATS.map((format) => format.toLowerCase().replace('_', '-'));

export const exportCommand = new Command('export')
  .description('write a collection, or one of its documents, in a standard format')
  .requiredOption('--collection <name>', 'the collection')
  .requiredOption('--format <format>', FORMATS.join(', '), oneOf(FORMATS))
  .option('--out <path>', 'a file, or a folder for kgx, neo4j and brat (default: standard output)')
  .option('--document <id>', 'only this document; web-annotation, html and brat need it')
  .option('--no-excerpts', "leave out all of the writers' words")
  .option('--iris <style>', "concepts' IRIs: obo (with identifiers.org) or bio2rdf", oneOf(IRI_STYLES))
  .option('--base-iri <iri>', "what documents' and statements' IRIs start with")
  .action(async (flags) => (await import('../actions/export.ts')).exportCollection(flags));

addConnectionOptions(exportCommand);
