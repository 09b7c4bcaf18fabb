import { base64urlnopad } from '@scure/base';
import { strFromU8, strToU8, Unzlib, zlibSync } from 'fflate';
import { studentsCopy, type Homework } from '../catalog/workbench/lib/homework';
import { slug } from '../core/notation';
import {
  checked,
  checkVersion,
  FORMAT_VERSION,
  HomeworkSchema,
  MOST_BYTES,
  PlaceSchema,
  tooLarge,
  TourSchema,
  Unreadable,
} from './formats';
import type { Place, Tour } from './formats';
import { SweepSetupSchema } from './sweep-format';
import type { SweepSetup } from './sweep-format';

export const PAGES = ['course', 'glossary', 'workbench', 'exercises', 'homework', 'map'] as const;

export type Route =
  | { page: 'gallery' | (typeof PAGES)[number]; query?: Record<string, string> }
  | { page: 'entry'; place: Place }
  /** With `run`, it starts when it is opened. */
  | { page: 'sweep'; setup: SweepSetup; run?: boolean }
  /** The student's page. Its link never holds the model answer or the seed. */
  | { page: 'assignment'; homework: Homework }
  /** A shipped tour goes by its name. Stops count from 0. `here` is where the user has strayed to from the stop. */
  | { page: 'tour'; tour: Tour | string; stop: number; here?: Place };

/** Version 0.1.0 called “a-taste” the ten-minute tour. A link into it keeps its stop, and a link to its start gets today's. */
const shippedTour = (name: string, isWithin: boolean) =>
  name === 'ten-minutes' ? (isWithin ? 'a-taste' : 'first-steps') : name;

/** The parts of a place that a short link writes as plain numbers. */
const NUMBERS = ['stages', 'budget', 'scrutiny', 'chart', 'inspect', 'steps'] as const;

const damaged = () =>
  new Unreadable('This link is damaged or cut off. Ask for it again, and copy all of it.');

/** The checksum at the end of zlib data, which fflate writes and does not check. */
function adler(bytes: Uint8Array): number {
  let [a, b] = [1, 0];
  for (const byte of bytes) b = (b + (a = (a + byte) % 65521)) % 65521;
  return b * 65536 + a;
}

const pack = (data: unknown) =>
  `v${FORMAT_VERSION}-${base64urlnopad.encode(zlibSync(strToU8(JSON.stringify(data)), { level: 9 }))}`;

function unpack(payload: string): unknown {
  const [, version, encoded] = /^v(\d+)-([\w-]+)$/.exec(payload) ?? [];
  if (!encoded) throw damaged();
  checkVersion(version, 'This link');
  if (encoded.length > MOST_BYTES) throw tooLarge('This link');
  try {
    const packed = base64urlnopad.decode(encoded);
    const text = new Uint8Array(MOST_BYTES);
    let size = 0;
    const stream = new Unzlib((chunk) => {
      if (size + chunk.length > MOST_BYTES) throw tooLarge('This link');
      text.set(chunk, size);
      size += chunk.length;
    });
    // A little at a time, so that a link that unpacks to gigabytes is refused at once.
    for (let i = 0; i < packed.length; i += 4096)
      stream.push(packed.subarray(i, i + 4096), i + 4096 >= packed.length);
    if (
      new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4) !==
      adler(text.subarray(0, size))
    )
      throw damaged();
    return JSON.parse(strFromU8(text.subarray(0, size)));
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged();
  }
}

const withQuery = (path: string, query: Record<string, string | number | undefined>) => {
  const given = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
};

export function fragmentOf(route: Route): string {
  if (route.page === 'gallery') return withQuery('', route.query ?? {});
  if (route.page === 'sweep')
    return withQuery(`sweep/${pack(route.setup)}`, { run: route.run ? 1 : undefined });
  if (route.page === 'tour')
    return withQuery(`tour/${typeof route.tour === 'string' ? route.tour : pack(route.tour)}`, {
      stop: route.stop > 0 ? route.stop + 1 : undefined,
      here: route.here && pack(route.here),
    });
  if (route.page === 'assignment') return `#/homework/${pack(studentsCopy(route.homework))}`;
  if (route.page !== 'entry') return withQuery(route.page, route.query ?? {});
  const { entry, ...rest } = route.place;
  const { preset, values = {}, at, claim, chart, hide, ask, read } = rest;
  // An edited scenario goes whole into one checked payload, so no cut can leave a link to something else.
  if (Object.keys(values).length > 0 || rest.versus || rest.exercise) return `#/${entry}/${pack(rest)}`;
  const cursor = at && (at.line === undefined ? at.stage : `${at.stage}.${at.line}`);
  return withQuery(entry, {
    preset: preset && slug(preset),
    at: cursor,
    claim,
    ...Object.fromEntries(NUMBERS.map((key) => [key, rest[key]])),
    // A passage chooses its own chart, so there even the first must be named.
    chart: claim ? chart : chart || undefined,
    hide: hide?.join(' ') || undefined,
    ask: ask ? 1 : undefined,
    read: read ? 1 : undefined,
  });
}

function number(text: string): number {
  if (!/^\d+$/.test(text)) throw damaged();
  return Number(text);
}

function placeFrom(entry: string, payload: string | undefined, query: Record<string, string>): Place {
  const place: Record<string, unknown> = {
    ...(payload === undefined ? {} : (unpack(payload) as object)),
    entry,
  };
  for (const [key, value] of Object.entries(query)) {
    const [stage, line] = value.split('.');
    if (key === 'v') checkVersion(value, 'This link');
    else if (key === 'preset' && value) place.preset = value;
    else if (key === 'claim' && value) place.claim = value;
    else if (key === 'at')
      place.at = { stage: number(stage), line: line === undefined ? undefined : number(line) };
    else if (key === 'ask' || key === 'read') place[key] = number(value) > 0;
    else if (key === 'hide') place.hide = value.split(/[ ,+]/);
    else if (NUMBERS.some((name) => name === key)) place[key] = number(value);
    else if (!/^(utm_|fbclid|gclid)/.test(key)) throw damaged();
  }
  return checked(PlaceSchema, place, 'This link');
}

/** Undoes the escaping that chat programs add, even twice over. */
function unescaped(link: string): string {
  let text = link.trim().replaceAll('&amp;', '&');
  for (
    let round = 0;
    round < 3 && /%(25|23|2F|3F)/i.test(text) && !/^[^%]*#\/[^%]*\?[^%=]*=/.test(text);
    round++
  )
    text = text.replace(/%([0-7][\dA-F])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return text.replace(/%(?:25)*(3D|26)/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Reads a whole address, or its fragment alone. Throws `Unreadable`. */
export function routeOf(link: string): Route {
  const text = unescaped(link);
  const [path, search = ''] = text
    .slice(text.indexOf('#') + 1)
    .replace(/^\//, '')
    .split('?');
  const [head, payload, extra] = path.split('/');
  const query = Object.fromEntries(new URLSearchParams(search));
  if (extra !== undefined) throw damaged();
  if (head === '') return { page: 'gallery', query };
  const page = PAGES.find((name) => name === head);
  if (page && payload === undefined) return { page, query };
  if (head === 'sweep')
    return {
      page: 'sweep',
      setup: checked(SweepSetupSchema, unpack(payload ?? ''), 'This sweep'),
      run: query.run === '1',
    };
  if (page === 'homework')
    return { page: 'assignment', homework: checked(HomeworkSchema, unpack(payload), 'This homework') };
  if (head !== 'tour') return { page: 'entry', place: placeFrom(head.toLowerCase(), payload, query) };
  if (!payload) throw damaged();
  const stop = query.stop === undefined ? 0 : Math.max(0, number(query.stop) - 1);
  const here = query.here === undefined ? undefined : checked(PlaceSchema, unpack(query.here), 'This link');
  return {
    page: 'tour',
    tour: /^v\d*(-|$)/.test(payload)
      ? checked(TourSchema, unpack(payload), 'This tour')
      : shippedTour(payload, stop > 0 || here !== undefined),
    stop,
    here,
  };
}
