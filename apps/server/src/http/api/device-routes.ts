import * as v from "valibot";
import type { Context } from "../context/context";
import { deviceLabelOf } from "../context/device-label";
import { HttpError } from "../context/errors";
import * as schema from "./schemas";

const device = v.object({
  id: schema.text,
  label: schema.text,
  linkedAt: v.nullable(schema.described(schema.integer, "Milliseconds since 1970, or null for the first device")),
  seenAt: v.nullable(schema.described(schema.integer, "Milliseconds since 1970, if the server remembers")),
});

export function deviceRoutes({ app, backend, guests }: Context): void {
  const { devices, links } = backend;

  app.get(
    "/api/me/devices",
    {
      schema: {
        summary: "The guest's devices, oldest first",
        response: schema.answers(
          v.object({
            guest: schema.guest,
            current: schema.described(schema.text, "The id of the device that asks"),
            devices: v.array(device),
            recoveryKeyMadeAt: v.nullable(schema.integer),
          }),
        ),
      },
    },
    async (request, reply) => {
      const { guest, device: current } = await guests.recogniseDevice(request, reply);
      const here = { label: deviceLabelOf(request), seenAt: devices.date() };
      const listed = (await devices.list(guest.id)).map((each) => (each.id === current ? { ...each, ...here } : each));
      return { guest, current, devices: listed, recoveryKeyMadeAt: await links.keyMadeAt(guest.id) };
    },
  );

  app.post(
    "/api/me/devices/:id/sign-out",
    {
      config: { allowance: "newRooms" },
      schema: {
        summary: "Sign out one of the guest's devices",
        description: "Its sockets close, and its token and link codes never work again.",
        params: v.object({ id: schema.text }),
        response: schema.answers(v.object({})),
      },
    },
    async (request, reply) => {
      const guest = await guests.recognise(request, reply);
      if (await devices.signOut(guest.id, request.params.id)) return {};
      throw new HttpError(404, "unknownDevice", "That device is not one of yours, or is already signed out.");
    },
  );
}
