/** A parameter's value, with the reply to a question as its next line. */
export const withReply = (value: string, question: { opening?: string } | undefined, reply: string): string =>
  [value.trimEnd(), question?.opening ?? [], reply.trim()].flat().join('\n').trimStart();
