/** The oldest versions that the page works in. The build is made for them, and `old-browser.css` tells them from older. */
export const OLDEST_BROWSERS = { chrome: 111, firefox: 121, safari: 16.4 } as const;
