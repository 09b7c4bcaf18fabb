// Imports point one way: app and cli → charts, state → worker → catalog → core.
const only = (from, ...allowed) => ({
  name: `${from}-imports`,
  severity: 'error',
  from: { path: `^src/${from}/` },
  to: { path: '^src/', pathNot: `^src/(${[from, ...allowed].join('|')})/` },
});

module.exports = {
  forbidden: [
    only('core'),
    only('catalog', 'core'),
    only('worker', 'catalog', 'core'),
    only('state', 'worker', 'catalog', 'core'),
    only('charts', 'core'),
    only('app', 'charts', 'state', 'worker', 'catalog', 'core'),
    only('library', 'charts', 'state', 'catalog', 'kit', 'core'),
    only('cli', 'library', 'state', 'core'),
    {
      name: 'no-dom-below-the-worker',
      severity: 'error',
      from: { path: '^src/(core|catalog|worker)/' },
      to: { path: 'node_modules/(react|react-dom|zustand|katex|@codemirror|d3-selection)/' },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { pathNot: '^src/(cli|build)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
