import { useEffect, useRef, useState } from "preact/hooks";
import { durationOf, type Programme, type Slide, slideAfter } from "./programme";

/** Time for the next page's rooms to connect. */
const AHEAD_MS = 2000;

interface Slides {
  readonly shown: Slide;
  /** Known only for the last moments of `shown`. */
  readonly coming: Slide | null;
}

/** Turns the pages, from the first. */
export function useSlides(programme: Programme): Slides {
  const latest = useRef(programme);
  latest.current = programme;
  const [slides, setSlides] = useState<Slides>(() => ({ shown: slideAfter(programme, null), coming: null }));
  useEffect(() => {
    const { shown, coming } = slides;
    const timer = coming
      ? setTimeout(() => setSlides({ shown: coming, coming: null }), AHEAD_MS)
      : setTimeout(() => setSlides({ shown, coming: slideAfter(latest.current, shown) }), durationOf(shown) - AHEAD_MS);
    return () => clearTimeout(timer);
  }, [slides]);
  return slides;
}
