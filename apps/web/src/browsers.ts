/** The oldest versions that the page works in. The build is made for them, and `old-browser.css` tells them from older. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.4 } as const;

const { chrome, firefox, safari } = OLDEST_BROWSERS;

/** In every document and shown until a style hides it, so that it needs nothing which an old browser lacks. */
export const OLD_BROWSER_NOTICE =
  `<p class="old-browser" data-nosnippet>This browser is too old for Shadowdrop. It needs at least Chrome or Edge ${chrome}, ` +
  `Firefox ${firefox} or Safari ${safari} (iOS ${safari}).</p>`;
