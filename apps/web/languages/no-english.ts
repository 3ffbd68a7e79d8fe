// Stands in for the protocol's English sentences. A page words each code for itself, and loads only its own language.

export const wordLine = (): string[] => [];
export const wordRefusal = (code: string): string[] => [code];
export const withSubject = wordLine;
export const isKnownLine = (): boolean => false;
export const isKnownRefusal = isKnownLine;
