export function isPadCode(code: string): boolean {
  return code.startsWith("Pad");
}

/** The code of a control on one gamepad alone: `Pad0` on the pad with index 1 is `Pad0@1`. */
export function onPad(code: string, index: number): string {
  return `${code}@${index}`;
}

/** What `onPad` was given, or null for any other code. */
export function padOf(code: string): { readonly control: string; readonly index: number } | null {
  const [control = "", index] = code.split("@");
  return index === undefined ? null : { control, index: Number(index) };
}
