/** A text that begins with a word is generated from the target. Any other is typed out. */
export const isRecipe = (source: string): boolean => /^\s*(?!none\b|ε)\p{L}/iu.test(source);
