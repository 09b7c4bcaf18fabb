import { above, Conjectures, Oracle, outputLanes, type Look, type Run } from '../../../kit/charts';
import type { Work } from '../../../kit/mathematics';
import type { TypedBits } from '../../../kit/parsing';
import type { Background } from '../../../kit/verdicts';
import { subscript } from '../../../kit/words';
import { checkFit } from '../lib/judging/check-fit';
import { assessFit, surelyWrong } from '../lib/judging/fit';
import { parseMeasure } from '../lib/notation/parse-measure';
import { BITS_END, readPasted, type Origin } from '../lib/sample';
import { proof } from './proof';

/** The class has one measure for each e: 0^e 1, and then ones for ever if φ_e(0) halts, and otherwise zeros. */
const member = (e: number, halts: boolean) => parseMeasure(`atom ${'0'.repeat(e)}1(${Number(halts)})*`);

/** Whether the bits are the atom of a member. The judge can wait longer for φ_e(0) than the learner has. */
function membership({ opening, cycle }: TypedBits, origin: Origin): Background {
  const bits = [...opening, ...cycle, ...cycle];
  const e = bits.indexOf(1);
  const rest = new Set([...bits.slice(e + 1), ...cycle]);
  if (cycle.length === 0 && (e < 0 || rest.size === 0)) return {};
  if (e < 0 || rest.size > 1) return { inClass: false };
  const query = (look: Look) => look.observer.probe(e, 0, look.judge.budget(look).place);
  const halts = (look: Look) => {
    const { answer } = query(look);
    return answer === undefined ? undefined : answer !== null;
  };
  const inClass = (look: Look) => (halts(look) === undefined ? undefined : halts(look) === rest.has(1));
  return {
    inClass,
    assess(look, index) {
      const fit = assessFit(look, origin, index);
      return fit.is === 'right' && inClass(look) === false ? surelyWrong('is no member of the class') : fit;
    },
    waits(look) {
      const { answer, steps } = query(look);
      if (rest.has(0) || (answer !== undefined && steps <= look.stage)) return undefined;
      const text = `These bits need $\\varphi_{${e}}(0)$ to halt, and the learner has not seen that.`;
      return { text, until: answer === undefined ? undefined : 2 * Math.max(e, steps) + 2 };
    },
  };
}

/** Lemma 4.6 for A = K and an empty B, on a learner that asks K one question. */
export function* oneQuery(run: Run, bits: TypedBits): Work<string> {
  const { machine } = run;
  const { nextBit, origin } = readPasted(run, bits);
  const [outputs, oracle] = [new Conjectures(run), new Oracle(run, 'K')];
  run.tape.label = 'sample';
  run.show({
    title: 'One query, answered by approximation',
    caption:
      'The class has 0…01 with e zeros, followed by ones if program e halts on 0 and by zeros if not. The learner asks K which.',
    view: above(['The query', oracle.questions()], ['Guesses', outputLanes(outputs), 2]),
  });
  checkFit(run, outputs, origin, 'EX', membership(bits, origin));
  for (let e: number | undefined, halts = false, index = -1; ; yield run.endStage()) {
    const bit = yield* nextBit();
    if (bit === undefined) return BITS_END;
    const before: [number | undefined, boolean] = [e, halts];
    if (bit === 1) e ??= run.stage;
    const steps = run.stage + 1;
    halts = e !== undefined && (yield* machine.phi(e, 0, steps)) !== undefined;
    if (e !== undefined) oracle.answer(e, `φ${subscript(e)}(0) halts?`, halts ? 'yes' : 'no');
    if (index < 0 || e !== before[0] || halts !== before[1]) {
      index = machine.claim(member(e ?? 0, halts));
      run.flag();
    }
    outputs.add(index);
    yield run.at(proof.query, e, steps, halts, index);
  }
}
