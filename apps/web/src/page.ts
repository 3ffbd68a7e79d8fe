import type { Guest, RoomState } from "@shadowdrop/protocol";

/** Where and how the visitor reaches this server. */
export interface Site {
  /** Empty, or a prefix such as `/games/sd`. */
  readonly basePath: string;
  /** As the visitor sees it, for link previews and invitations. */
  readonly origin: string;
  readonly lanOrigin: string | null;
  readonly build: string;
}

interface RoomSnapshot {
  readonly room: RoomState;
  readonly guest: Guest | null;
  /** The relay's time when the snapshot was taken. */
  readonly now: number;
}

/** What was typed into a form on the home page, and why the server turned it back. */
interface RefusedForm {
  readonly name: string;
  readonly code: string;
  readonly problem: string;
}

/** All that a page needs for its first render. It travels to the browser as JSON. */
export type Page =
  | { readonly kind: "home"; readonly guestName: string | null; readonly refused?: RefusedForm }
  | { readonly kind: "solo" }
  | { readonly kind: "bot" }
  | { readonly kind: "replay"; readonly id: string | null }
  | ({ readonly kind: "room" } & RoomSnapshot)
  | ({ readonly kind: "projector" } & RoomSnapshot)
  | { readonly kind: "notFound"; readonly what: "room" | "replay" | "page" }
  | { readonly kind: "error" };

export type PageProps<Kind extends Page["kind"]> = { readonly page: Extract<Page, { kind: Kind }> };
