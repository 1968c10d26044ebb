// The command line and the worker threads are tested as they ship, from dist/.
export { buildPackage as setup } from '../../scripts/bundle.ts';
