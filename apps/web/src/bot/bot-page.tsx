import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function BotPage({ page }: PageProps<"bot">): VNode {
  return <Frame>{page.kind}</Frame>;
}
