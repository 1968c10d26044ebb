import { Command } from 'commander';
import { MENTION_TYPES } from '../../domain/concept.ts';
import { addConnectionOptions } from '../options/connection.ts';
import { oneOf } from '../options/values.ts';

const imports = () => import('../actions/terminology-import.ts');
const actions = () => import('../actions/terminology.ts');

const TYPES = MENTION_TYPES.join(', ').toLowerCase();
const OUT = ['--out <file>', 'where to write it (default: standard output)'] as const;
const SCOPE = ['<names...>', "an imported terminology's name, or two collections"] as const;

const review = (name: string, description: string, accept: boolean) =>
  new Command(name)
    .description(description)
    .argument('<subject>', 'the first id that `mappings` shows')
    .argument('<object>', 'the second')
    .action(async (subjectId, objectId, flags) => (await actions()).review({ subjectId, objectId, accept }, flags));

const SUBCOMMANDS = [
  new Command('import')
    .description('add a terminology, or replace the one of that name')
    .argument(
      '<files...>',
      'OBO, OWL, OBO Graphs JSON, SKOS, CSV or xlsx; or the folder or zip of an RF2 or UMLS release',
    )
    .option('--name <name>', "what to call it (default: the first file's name)")
    .option('--type <type>', `what its concepts are, where it does not say: ${TYPES}`, oneOf(MENTION_TYPES))
    .option('--language <code>', 'the language of the names to read', 'en')
    .option('--encoding <name>', 'for text that is not UTF-8, such as windows-1252')
    .action(async (paths, flags) => (await imports()).importTerminology(paths, flags)),
  new Command('list')
    .description('list the imported terminologies and the edited terms')
    .action(async (flags) => (await actions()).list(flags)),
  new Command('remove')
    .description('remove an imported terminology')
    .argument('<name>', 'as `list` shows it')
    .action(async (name, flags) => (await actions()).remove(name, flags)),
  new Command('add')
    .description('add one term, for a known concept or as a new one')
    .argument('<term>', 'the words')
    .option('--concept <id>', 'the concept that it names')
    .option('--parent <id>', 'the concept above a new one')
    .option('--type <type>', `${TYPES} (default: the concept's or the parent's)`, oneOf(MENTION_TYPES))
    .action(async (text, flags) => (await actions()).addTerm(text, flags)),
  new Command('relink')
    .description('make a term name another concept')
    .argument('<term>', 'the words')
    .argument('<concept>', "the concept's id")
    .action(async (text, concept, flags) => (await actions()).addTerm(text, { ...flags, concept })),
  new Command('hide')
    .description('stop a term from being found')
    .argument('<term>', 'the words')
    .action(async (text, flags) => (await actions()).hideTerm(text, flags)),
  new Command('reset')
    .description('undo add, relink or hide')
    .argument('<term>', 'the words')
    .action(async (text, flags) => (await actions()).resetTerm(text, flags)),
  new Command('align')
    .description("join two collections' local concepts that are one thing")
    .argument('<first>', 'a collection')
    .argument('<second>', 'another')
    .action(async (first, second, flags) => (await actions()).align([first, second], flags)),
  new Command('mappings')
    .description('list the mappings that wait for a person')
    .argument(...SCOPE)
    .option('--status <status>', 'pending, accepted or rejected', oneOf(['PENDING', 'ACCEPTED', 'REJECTED']), 'PENDING')
    .action(async (names, flags) => (await actions()).listMappings(names, flags)),
  review('accept', 'make two concepts one', true),
  review('reject', 'keep two concepts apart', false),
  new Command('sssom')
    .description('write all the mappings as SSSOM')
    .argument(...SCOPE)
    .option(...OUT)
    .action(async (names, flags) => (await actions()).exportMappings(names, flags)),
  new Command('module')
    .description('write the part of the ontology that some concepts need, as OWL in Turtle')
    .argument('<concepts...>', 'ids or names')
    .option('--collection <name>', 'also take the concepts that are associated with them there')
    .option('--source <name>', 'only from this imported terminology')
    .option(...OUT)
    .action(async (concepts, flags) => (await actions()).exportModule(concepts, flags)),
];

export const terminologyCommand = new Command('terminology').description(
  'import your own terminologies, edit terms, review mappings and cut modules',
);
for (const command of SUBCOMMANDS) terminologyCommand.addCommand(addConnectionOptions(command));
