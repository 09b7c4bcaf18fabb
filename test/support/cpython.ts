import { spawnSync } from 'node:child_process';
import { compile } from '../../src/core/language/compiling/compile';
import { Raised } from '../../src/core/language/raised';
import { Thread } from '../../src/core/language/thread';

// What a program prints is compared, so `print` and `repr` are tested throughout. So is the class of an error.
const HARNESS = `
import contextlib, io, json, sys, warnings
warnings.simplefilter("ignore")
def run(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try: exec(source, {})
        except Exception as error: return output.getvalue() + "! " + type(error).__name__
    return output.getvalue()
print(json.dumps([run(source) for source in json.loads(sys.stdin.buffer.read())]))`;

export const python = (sources) =>
  spawnSync('python3', ['-c', HARNESS], { input: JSON.stringify(sources), encoding: 'utf8', maxBuffer: 1e8 });

export function printed(source) {
  let output = '';
  try {
    new Thread(compile(source), [], { print: (text) => (output += text) }, true).resume(1e6);
    return output;
  } catch (error) {
    return `${output}! ${error instanceof Raised ? error.kind : error.message}`;
  }
}
