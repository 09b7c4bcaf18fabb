// Reads the form of a sweep for the page, which loads no entry.
import { loadEntry } from '../catalog';
import { InputError } from '../core/errors';
import type { Entry } from '../core/run/entry';
import { MOST_STAGES } from '../core/run/limits';
import { count } from '../core/run/parameters';
import { keyIn, presetOf, Refusal, refusal } from '../core/run/scenario';
import { planOf } from '../core/sweep/plan';
import type { Design } from '../core/sweep/plan';
import { isProgram } from '../core/sweep/variants';
import type { SweepForm, SweepReading } from './protocol';
import { sheetOf } from './sheet';

function stagesIn(typed: string): number | undefined {
  try {
    return typed.trim() === '' ? undefined : count('Stages', '', 1, MOST_STAGES).parse(typed);
  } catch (error) {
    throw error instanceof InputError ? refusal(`Stages: ${error.message}`) : error;
  }
}

function designOf(entry: Entry, { seeds = '', stages = '', vary = {}, ...trial }: SweepForm): Design {
  const filled = Object.entries(vary).map(([key, boxes]): Design['vary'][number] => {
    const { label } = entry.parameters[keyIn(entry, key)];
    // A comment on its first line names a program.
    const nameOf = (text: string, i: number) =>
      (isProgram(text) && /^\s*# *(\S.*)/.exec(text)?.[1]) || `${label} ${i + 1}`;
    return [key, boxes.flatMap((text, i) => (text.trim() === '' ? [] : { name: nameOf(text, i), text }))];
  });
  return {
    trial: { ...trial, stages: stagesIn(stages) },
    seeds: seeds.trim() === '' ? undefined : seeds,
    vary: filled.filter(([, given]) => given.length > 0),
  };
}

export async function readSweep(form: SweepForm): Promise<SweepReading> {
  let sheet;
  try {
    const entry = await loadEntry(form.entry);
    sheet = sheetOf(form.entry, entry, presetOf(entry, form.preset));
    return { sheet, plan: planOf(entry, designOf(entry, form)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { sheet, problem: error.message };
  }
}
