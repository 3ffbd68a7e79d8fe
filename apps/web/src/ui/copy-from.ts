/** Resolves to whether the text really reached the clipboard. If it did not, it is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http there is no clipboard API, but the old command still works on a selection.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
