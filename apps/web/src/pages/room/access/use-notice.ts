import type { RoomSession } from "@shadowdrop/client";
import { useLayoutEffect, useState } from "preact/hooks";
import { useMoment } from "../../../ui/use-moment";
import { fetchRefusalText } from "./fetch-refusal-text";
import { isPlaying } from "./is-playing";
import { labelOf } from "./request-labels";

const NOTICE_MS = 6000;

/** The page's passing line, and a way to set it. It tells of failed requests by itself. */
export function useNotice(session: RoomSession): readonly [notice: string, tell: (text: string) => void] {
  const [notice, setNotice] = useState("");
  const [showing, show] = useMoment(NOTICE_MS);
  const tell = (text: string): void => {
    setNotice(text);
    show();
  };
  useLayoutEffect(
    () =>
      session.onRequest((news) => {
        // Cleared now and not when it is granted, by which time its own events may have told something.
        if (news.is === "pending") setNotice("");
        // The chat tells of its own, except in a round, when a phone hides its field.
        if (news.is !== "failed" || (news.request.type === "say" && !isPlaying(session.view))) return;
        // The press may be long past.
        const subject = news.refusal.code === "connectionLost" ? `${labelOf(news.request)}: ` : "";
        void fetchRefusalText(news.refusal).then((text) => tell(subject + text));
      }),
    [session],
  );
  return [showing ? notice : "", tell];
}
