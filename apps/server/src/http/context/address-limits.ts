/** For one address, before `LIMIT_SCALE`. All but `sockets` are for a minute. */
export const ADDRESS_LIMITS = {
  requests: 12_000,
  newRooms: 300,
  wrongCodes: 60,
  verifications: 300,
  sockets: 1200,
} as const;
