import type { Patching } from '../lib/frontier';

export const RULES = {
  repaired: { shift: 1, checksValues: true, fallsBack: true },
  'as printed': { shift: 1, checksValues: false, fallsBack: true, slip: 1 },
  'blind to wrong values': { shift: 1, checksValues: false, fallsBack: true },
} satisfies Record<string, Patching>;
