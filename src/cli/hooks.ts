// Node's module hooks. The core tells its objects apart by their classes, so an entry must get the command's own copy.
import type { ResolveHook } from 'node:module';

const HERE = import.meta.url.replace(/[^/]*$/, '');
const OURS = new Map([
  ['limitlab', `${HERE}library.js`],
  ['limitlab/kit', `${HERE}kit.js`],
]);

export const resolve: ResolveHook = (specifier, context, next) => {
  const url = OURS.get(specifier);
  if (url) return { url, shortCircuit: true };
  // The entry is an ES module, whatever a package.json above it may say.
  if (context.parentURL?.startsWith(HERE) && /^file:.*\.js$/.test(specifier))
    return { url: specifier, format: 'module', shortCircuit: true };
  return next(specifier, context);
};
