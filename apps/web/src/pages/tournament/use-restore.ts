import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { LiveTournament } from "../../game/tournament/use-tournament";
import { t } from "../../ui/words";

/** Gives the organiser's role to a guest who came by the private link. Returns why not, if that failed. */
export function useRestore({ view, ask }: LiveTournament): string | null {
  const [link, setLink] = useState<{ readonly key: string } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useLayoutEffect(() => {
    const take = (): void => {
      const key = /^#key=([\w-]*)/.exec(location.hash)?.[1];
      if (key === undefined) return;
      // At once, so that it is not copied with the address, or read off a projector.
      history.replaceState(history.state, "", location.pathname);
      setLink({ key });
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  // Only a socket shows who the guest is, in a tab whose cookie is lost.
  const isLive = view.connection === "live";
  useEffect(() => {
    if (!link || !isLive) return;
    setLink(null);
    void ask({ type: "restore", key: link.key }).then((failure) =>
      setProblem(
        failure &&
          (failure.code === "wrongKey"
            ? failure.message
            : `${failure.message} ${t("Open the organiser's link again.")}`),
      ),
    );
  }, [link, isLive]);
  return problem;
}
