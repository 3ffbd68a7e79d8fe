import { useLayoutEffect, useState } from "preact/hooks";

const DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };
const TIME: Intl.DateTimeFormatOptions = { hour: "numeric", minute: "2-digit" };

export interface Dates {
  day(ms: number): string;
  moment(ms: number): string;
}

/** The language fixes this form, so the server and every browser write it alike. */
const UNIVERSAL: Dates = {
  day: (ms) => new Date(ms).toUTCString().slice(5, 16).replace(/^0/, ""),
  moment: (ms) => `${UNIVERSAL.day(ms)}, ${new Date(ms).toUTCString().slice(17, 22)} UTC`,
};

/** Writes dates in the reader's language and time zone, once the page is in their browser. */
export function useDates(): Dates {
  const [dates, setDates] = useState(UNIVERSAL);
  useLayoutEffect(() => {
    const formatOf = (options: Intl.DateTimeFormatOptions): Dates["day"] =>
      new Intl.DateTimeFormat(undefined, options).format;
    setDates({ day: formatOf(DAY), moment: formatOf({ ...DAY, ...TIME }) });
  }, []);
  return dates;
}
