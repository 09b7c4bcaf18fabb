import { Refusal } from '../core/run/scenario';
import { Unreadable } from '../state/formats';

/** The caller's input is at fault, and the message says how. */
export class UsageError extends Error {}

export const isBadInput = (error: unknown): error is Error =>
  error instanceof UsageError || error instanceof Refusal || error instanceof Unreadable;
