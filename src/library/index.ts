// What `import … from 'limitlab'` gives.
export { evaluate } from './evaluate';
export { check, exercises } from './exercises';
export { list } from './list';
export { mark } from './mark';
export { relate } from './relate';
export { csv, run, svg, tikz } from './run';
export { show } from './show';
export { sweep, sweepCsv, sweepSvg, sweepTikz } from './sweep';
export type { Entry } from '../core/run/entry';
export type * from './types';
