import type { VNode } from "preact";
import type { PageProps } from "../page";
import { Frame } from "../ui/frame";

export function ProjectorPage({ page }: PageProps<"projector">): VNode {
  return <Frame>{page.kind}</Frame>;
}
