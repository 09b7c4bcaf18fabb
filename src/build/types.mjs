// Writes the declarations of the package's exports, into the given folder or else beside the command.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const EXPORTS = ['src/library/index.ts', 'src/kit/index.ts'];
const [outDir = 'dist/cli/types'] = process.argv.slice(2);

const { compilerOptions } = ts.readConfigFile('tsconfig.json', ts.sys.readFile).config;
const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '.');
const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };

/** Node's resolution needs whole file names, which the sources leave to the bundler. */
const withEndings = (text, source) =>
  text.replace(/(?<=(?:from |import ?\(?)['"])\.[^'"]*/g, (path) =>
    existsSync(join(dirname(source), path, 'index.ts')) ? `${path}/index.js` : `${path}.js`,
  );

const { diagnostics } = ts
  .createProgram(EXPORTS, { ...options, ...emitting, rootDir: 'src', outDir })
  .emit(undefined, (path, text, _bom, _onError, [source]) =>
    ts.sys.writeFile(path, withEndings(text, source.fileName)),
  );
if (diagnostics.length > 0)
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
