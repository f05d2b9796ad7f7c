import hitspark as hs

# Zones are in pixels from the entity's position; y grows down.
head = hs.Zone(hs.Circle(0, 0, 2), role=hs.Role.ATTACK, attack="pierce")
pierce = hs.Attack("pierce", damage=8, self_destruct=True)
body = hs.Zone(hs.Box(-10, -80, 10, 0), role=hs.Role.BODY)

world = hs.World()
arrow_model = world.add(hs.Model(zones=[head], attacks=[pierce]))
ogre_model = world.add(hs.Model(zones=[body]))

arrow = world.spawn(arrow_model, team=1, position=(0, -60), swept=True)
ogre = world.spawn(ogre_model, team=2, position=(300, 0), health=20)

# The arrow flies further in a tick than the ogre is wide, and still hits.
for tick in range(60):
    if not world.alive(arrow):
        break
    world.move(arrow, world[arrow].position + (45, 0))
    for event in world.step():
        if event.kind == hs.EventKind.HIT and event.target == ogre:
            print(f"tick {tick}: hit at ({event.point.x:.0f}, {event.point.y:.0f})",
                  f"for {event.damage}, {event.health} health left")
