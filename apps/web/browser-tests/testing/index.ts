export { LAN_HOST } from "./chromium";
export { expectAccessible, readBoard, type ShownBoard } from "./screen";
export { TestServer } from "./server";
export { DESKTOP, describeInBrowser, expect, hydrated, PHONE, PHONE_LANDSCAPE, type Suite } from "./suite";
