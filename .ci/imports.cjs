// Imports point one way: app and cli → charts, state → worker → catalog → kit → core.
const only = (from, ...allowed) => ({
  name: `${from}-imports`,
  severity: 'error',
  from: { path: `^src/${from}/` },
  to: { path: '^src/', pathNot: `^src/(${[from, ...allowed].join('|')})/` },
});

module.exports = {
  forbidden: [
    only('core'),
    only('kit', 'core'),
    {
      name: 'a-topic-imports-only-the-kit',
      severity: 'error',
      from: { path: '^src/catalog/[^/]+/' },
      to: { path: '^src/', pathNot: '^src/(catalog/|kit/[^/]+$)' },
    },
    {
      name: 'an-entry-imports-only-its-topics-lib',
      severity: 'error',
      from: { path: '^src/catalog/([^/]+)/(?!lib/)([^/]+)/' },
      to: { path: '^src/catalog/', pathNot: '^src/catalog/$1/($2|lib)/' },
    },
    {
      // The workbench composes the other topics' entries, and the first course shares their constructions.
      name: 'a-lib-imports-no-entry',
      severity: 'error',
      from: { path: '^src/catalog/(?!workbench/|classics/)([^/]+)/lib/' },
      to: { path: '^src/catalog/', pathNot: '^src/catalog/($1|foundations)/lib/' },
    },
    {
      name: 'a-construction-is-mathematics-alone',
      severity: 'error',
      from: { path: '^src/catalog/.*[/-](construction|learner|adversary)\\.ts$' },
      to: { path: '^src/kit/(charts|verdicts|entry|exercises)\\.ts$', reachable: true },
    },
    only('worker', 'catalog', 'kit', 'core'),
    only('state', 'worker', 'catalog', 'kit', 'core'),
    only('charts', 'core'),
    only('app', 'charts', 'state', 'worker', 'catalog', 'kit', 'core'),
    only('library', 'charts', 'state', 'worker', 'catalog', 'kit', 'core'),
    only('cli', 'library', 'state', 'core'),
    {
      name: 'no-dom-below-the-worker',
      severity: 'error',
      from: { path: '^src/(core|kit|catalog|worker)/' },
      to: { path: 'node_modules/(react|react-dom|zustand|katex|@codemirror|d3-selection)/' },
    },
    {
      name: 'no-node-in-the-browser',
      severity: 'error',
      from: { pathNot: '^src/(cli/|build/|library/threads?\\.ts$)' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
