import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function RoomPage({ page }: PageProps<"room">): VNode {
  return <Frame>{page.kind}</Frame>;
}
