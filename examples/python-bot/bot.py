"""Plays one round of Shadowdrop: python3 bot.py http://localhost:3000/r/ABC234"""
import asyncio, json, sys, urllib.parse, urllib.request, uuid
import websockets


def placements(board):
    """(cost, left column) for each way to drop the piece as it is turned. Low, and with no gap under it, is cheap."""
    rows, cells = board["rows"], board["piece"]["cells"]
    tops = [next((len(rows) - i for i, row in enumerate(rows) if row[x] != "."), 0) for x in range(10)]
    columns = sorted({x for x, _ in cells})
    underside = [min(y for x, y in cells if x == column) for column in columns]
    for left in range(11 - len(columns)):
        gaps = [y - tops[left + i] for i, y in enumerate(underside)]
        fall = min(gaps)
        yield sum(y - fall for _, y in cells) + 8 * sum(gap - fall for gap in gaps), left


def choose(board, seen):
    """The relay does the turning: look at the piece each way round, and then go for the best that was seen."""
    seen.append(min(placements(board)))
    if len(seen) < 4:
        return ["rotateCw"]
    best = min(seen)
    return ["rotateCw"] * ((seen.index(best) + 1) % 4) + ["slideLeft"] + ["right"] * best[1] + ["hardDrop"]


async def play(link):
    server, _, code = urllib.parse.urlsplit(link.strip())._replace(query="", fragment="").geturl().rpartition("/r/")
    if not server.startswith("http"):
        sys.exit(__doc__)
    signup = urllib.request.Request(f"{server}/api/guests", b'{"name": "Python"}', {"Content-Type": "application/json"})
    token, page = json.load(urllib.request.urlopen(signup))["token"], uuid.uuid4().hex
    async with websockets.connect(f"ws{server[4:]}/api/rooms/{code.strip('/')}/socket") as socket:
        send = lambda **message: socket.send(json.dumps(message))
        await send(type="hello", version=1, plain=True, token=token, tab=page, page=page, position=None, fresh=True)
        await send(type="request", id=1, request={"type": "sit"})
        await send(type="request", id=2, request={"type": "ready", "ready": True})
        seat, sent, pieces, seen, careful = None, 0, 0, [], False
        async for text in socket:
            message = json.loads(text)
            if message.get("refusal"):
                if seat is None:
                    sys.exit(message["refusal"]["message"])
                sent, careful = 0, True  # Nothing of that batch counted. It may have run on past a top-out.
            elif message["type"] == "result" and seat is not None:
                outcome = {seat: "Won", None: "Drew"}.get(message["winner"], "Lost")
                return print(f"{outcome} by {message['reason']}, late for {message['latenessMs'][seat]} ms")
            elif message["type"] == "boards" and message["seat"] is not None and not message["result"]:
                seat, now = message["seat"], message["now"] - message["startsAt"]
                board = message["boards"][seat]
                if now < 0 or not board["piece"] or board["lastActionId"] < sent:
                    continue  # The countdown, a top-out, or the last batch is still on its way.
                if board["pieces"] != pieces:
                    pieces, seen = board["pieces"], []
                names = ["receive"] * board["owed"] or choose(board, seen)
                start = max(now, board["lastActionId"])
                actions = [[start + i, name] for i, name in enumerate(names[:1] if careful else names)]
                await send(type="actions", round=message["round"], prevActionId=board["lastActionId"], actions=actions)
                sent, careful = actions[-1][0] + 1, False
    sys.exit("The connection closed.")


asyncio.run(play("".join(sys.argv[1:2])))
