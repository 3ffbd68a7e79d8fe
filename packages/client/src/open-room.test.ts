import { expect, test } from "vitest";
import { openRoom } from "./open-room";

test("nothing is sent on a socket that has begun to close", () => {
  const sockets = [];
  class Socket extends EventTarget {
    readyState = 1;
    sent = [];
    constructor() {
      super();
      sockets.push(this);
    }
    send(frame) {
      this.sent.push(frame);
    }
    close() {}
  }
  const session = openRoom("http://127.0.0.1/r/ABC234", { WebSocket: Socket });
  const [socket] = sockets;
  socket.dispatchEvent(new Event("open"));
  expect(socket.sent.splice(0)).toHaveLength(2);
  socket.readyState = 2;
  session.wake();
  session.close();
  expect(socket.sent).toEqual([]);
});
