import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isRefusal, type Result } from "../../../base/result";
import { refusalIn } from "../api";

const CUT_OFF = "Wayworn is not running. Start it again, and ask once more.";

interface Heard<News> {
  /** The latest of each field that has come. */
  news: Partial<News>;
  problem?: string;
  running: boolean;
  /** It was stopped or cut off before its end. */
  unfinished?: boolean;
}

/** The work on an answer, apart from what has come of it. */
export type Work = Omit<ReturnType<typeof useNews>, "news">;

/**
 * Follows an answer that comes piece by piece. It asks again whenever the question or `version` changes, and
 * hanging up stops the server's work. A null question asks nothing.
 */
export function useNews<Question, News extends object>(
  route: {
    query(question: Question, options: { signal: AbortSignal }): Promise<AsyncIterable<Result<News>>>;
  },
  question: NoInfer<Question> | null,
  version: unknown,
) {
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([question, version, tries]);
  const [heard, setHeard] = useState<Heard<News> & { asked: string }>();
  const line = useRef<AbortController>(undefined);

  const listen = useEffectEvent(async (call: AbortController) => {
    if (question === null) return;
    let sofar: Heard<News> = { news: {}, running: true };
    const hear = (more: Partial<Heard<News>>) => {
      sofar = { ...sofar, ...more };
      if (line.current === call) setHeard({ ...sofar, asked });
    };
    try {
      for await (const news of await route.query(question, { signal: call.signal }))
        hear(isRefusal(news) ? { problem: news.refused } : { news: { ...sofar.news, ...news } });
    } catch (error) {
      const refusal = refusalIn(error);
      if (!call.signal.aborted) hear({ problem: refusal?.refused ?? CUT_OFF, unfinished: !refusal });
    }
    hear({ running: false, ...(call.signal.aborted && { unfinished: true }) });
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: `asked` is there to ask again
  useEffect(() => {
    const call = new AbortController();
    line.current = call;
    void listen(call);
    return () => {
      line.current = undefined;
      call.abort();
    };
  }, [asked]);

  const current: Heard<News> =
    question !== null && heard?.asked === asked ? heard : { news: {}, running: question !== null };
  return { ...current, stop: () => line.current?.abort(), again: () => setTries(tries + 1) };
}
