// `limitlab/kit`: all that an entry is written with.
export * from './charts';
export * from './entry';
export * from './exercises';
export * from './mathematics';
export * from './parsing';
export * from './verdicts';
export * from './words';
export * from './topic';
