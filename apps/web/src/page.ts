import type { RoomSnapshot } from "./game/room/use-session";
import type { NotFoundData } from "./pages/fault/fault-pages";
import type { HomeData } from "./pages/home/start-forms";
import type { ReplayData } from "./pages/replay/replay-page";

/** All that a page needs for its first render. It travels to the browser as JSON. */
export type Page =
  | ({ readonly kind: "home" } & HomeData)
  | { readonly kind: "solo" }
  | { readonly kind: "bot" }
  | ({ readonly kind: "replay" } & ReplayData)
  | ({ readonly kind: "room" } & RoomSnapshot)
  | ({ readonly kind: "projector" } & RoomSnapshot)
  | ({ readonly kind: "notFound" } & NotFoundData)
  | { readonly kind: "error" };

export type PageProps<Kind extends Page["kind"]> = { readonly page: Extract<Page, { kind: Kind }> };
