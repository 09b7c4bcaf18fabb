import { countWhile } from '../../../kit/mathematics';

const LONGEST_CHUNK = 256;

/** Distinct numbers in order of arrival, and sorted. The sorted list is cut into chunks, so that inserting stays cheap. */
export class SortedLog {
  /** In order of arrival. */
  readonly log: number[] = [];
  /** Each number is stored as its position in the log. */
  private readonly chunks: number[][] = [[]];

  /** How many numbers came before x, if it has come. */
  positionOf(x: number): number | undefined {
    const chunk = this.chunks[this.chunkFor(x)];
    const position = chunk[this.placeIn(chunk, x)];
    return position !== undefined && this.log[position] === x ? position : undefined;
  }

  /** Takes a new number, and returns how many earlier ones exceed it. */
  add(x: number): number {
    const { chunks } = this;
    const at = this.chunkFor(x);
    const chunk = chunks[at];
    const place = this.placeIn(chunk, x);
    let above = -place;
    for (let i = at; i < chunks.length; i++) above += chunks[i].length;
    chunk.splice(place, 0, this.log.push(x) - 1);
    if (chunk.length > LONGEST_CHUNK) chunks.splice(at + 1, 0, chunk.splice(LONGEST_CHUNK / 2));
    return above;
  }

  /** Most numbers of a text belong near the end, so the last chunk is tried first. */
  private chunkFor(x: number): number {
    const { chunks, log } = this;
    const last = chunks.length - 1;
    return log[chunks[last][0]] <= x ? last : countWhile(last, (i) => log[chunks[i + 1][0]] <= x);
  }

  private placeIn(chunk: number[], x: number): number {
    return countWhile(chunk.length, (i) => this.log[chunk[i]] < x);
  }
}
