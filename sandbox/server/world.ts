import { randomID } from "../common/data.ts";
import { SEATS, type StartingWorld } from "../common/protocol.ts";
import { complete, type World, WORLD_TYPES } from "../common/schema.ts";

export function newWorld(start: StartingWorld = {}): World {
  const users = start.User ?? [];
  const unseated = Object.values(SEATS).filter((seat) => !users.some(({ _id }) => _id === seat._id));
  const given: StartingWorld = { ...start, User: [...users, ...unseated] };
  const lists = WORLD_TYPES.map((type) => [
    type,
    (given[type] ?? []).map((data) => complete(type, { _id: randomID(), ...data })),
  ]);
  return Object.fromEntries(lists) as World;
}
