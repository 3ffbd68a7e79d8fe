export { LAN_HOST } from "@shadowdrop/testing/chromium";
export { TestServer } from "@shadowdrop/testing/server";
export { expectTranslated, PSEUDO, pseudo } from "./pseudo";
export { expectAccessible, readBoard, reading, type ShownBoard } from "./screen";
export { DESKTOP, describeInBrowser, expect, hydrated, PHONE, PHONE_LANDSCAPE, type Suite } from "./suite";
