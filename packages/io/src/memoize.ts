const MAX_MEMOIZED = 100_000;

/** Caches the answers of a pure function. */
export function memoize<Answer>(find: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  let lastText: string | undefined;
  let last: Answer;
  return (text) => {
    if (text === lastText) return last;
    if (answers.size > MAX_MEMOIZED) answers.clear();
    if (!answers.has(text)) answers.set(structuredClone(text), find(text));
    lastText = text;
    last = answers.get(text) as Answer;
    return last;
  };
}
