// Where cookies are blocked, storage is too, and all that a tab keeps over a reload is its history. The guest's token
// then lives in `history.state`, which no other site can read and no copied link gives away.

const TOKEN_BYTES = 32;

let token: string | undefined;

/** The bearer token of a browser that blocks cookies. Any other has none that a script can see. */
export function tabToken(): string | undefined {
  return token;
}

/** Goes to another of our pages as the same guest. */
export function goTo(url: string, { replace = false } = {}): void {
  if (token === undefined) {
    location[replace ? "replace" : "assign"](url);
    return;
  }
  history[replace ? "replaceState" : "pushState"]({ token }, "", url);
  location.reload();
}

/** Where a click is about to take this tab, if that is to another of our pages. */
export function destinationOf(click: MouseEvent): string | null {
  const link = (click.target as Element).closest<HTMLAnchorElement>("a[href]:not([target],[download])");
  const isPlain = !(click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
  return isPlain && link?.origin === location.origin ? link.href : null;
}

function newToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replace("=", "");
}

/** Makes the tab a new guest, or a linked device. It does nothing for a browser that has a cookie. */
export function replaceTabToken(next: string = newToken()): void {
  if (token === undefined) return;
  token = next;
  history.replaceState({ token }, "");
}

/** `navigator.cookieEnabled` is true in a Chromium that blocks them all. */
function takesCookies(): boolean {
  // One of its own, which another tab's probe cannot remove.
  const probe = `probe${Math.random()}=1`;
  const set = (seconds: number): void => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https, and answers later
    document.cookie = `${probe};max-age=${seconds};samesite=lax`;
  };
  set(60);
  const isKept = document.cookie.includes(probe);
  set(0);
  return isKept;
}

/** Whether the browser blocks cookies, or an earlier page of this tab found that ours does not reach the server. */
export function needsTabGuest(): boolean {
  return history.state?.token !== undefined || !takesCookies();
}

/** Stands in for the cookie, for as long as the tab lives. */
export function keepGuestInTab(): void {
  token = history.state?.token ?? newToken();
  history.replaceState({ token }, "");
  addEventListener("click", (click) => {
    const url = destinationOf(click);
    if (url === null) return;
    click.preventDefault();
    goTo(url);
  });
  // The browser takes the entries that `goTo` made for one page, so going back changes only the address.
  const { pathname } = location;
  addEventListener("popstate", () => location.pathname === pathname || location.reload());
}
