import { useLayoutEffect, useState } from "preact/hooks";
import { locale } from "../../ui/words";

const DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "short", year: "numeric" };
const TIME: Intl.DateTimeFormatOptions = { hour: "numeric", minute: "2-digit" };

export interface Dates {
  day(ms: number): string;
  moment(ms: number): string;
}

function datesIn(timeZone?: "UTC"): Dates {
  const formatOf = (options: Intl.DateTimeFormatOptions): Dates["day"] =>
    new Intl.DateTimeFormat(locale(), { ...options, timeZone }).format;
  return { day: formatOf(DAY), moment: formatOf({ ...DAY, ...TIME, timeZoneName: timeZone && "short" }) };
}

/** Writes dates in the reader's language: in UTC, and then in their time zone once the page is in their browser. */
export function useDates(): Dates {
  const [dates, setDates] = useState(() => datesIn("UTC"));
  useLayoutEffect(() => setDates(datesIn()), []);
  return dates;
}
