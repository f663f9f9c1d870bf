import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocketServer } from "ws";

// The least that any live screen costs: a request comes in, and its body goes out to every socket.
const server = createServer(async (request, response) => {
  const frame = await buffer(request);
  response.end();
  for (const socket of sockets.clients) socket.send(frame, { binary: false });
});
const sockets = new WebSocketServer({ server }).on("connection", (socket) => socket.send("null"));
server.listen(0, "127.0.0.1", () => console.log(`Relay: http://127.0.0.1:${server.address().port}/`));
