using System;
using Hitspark;

// Zones are in pixels from the entity's position; y grows down.
var head = new Zone { Role = Role.Attack, Shape = Shape.Circle(0, 0, 2), Attack = "pierce" };
var pierce = new Attack { Name = "pierce", Damage = 8, SelfDestruct = true };
var body = new Zone { Role = Role.Body, Shape = Shape.Box(-10, -80, 10, 0) };

using var world = new World();
var arrowModel = world.Add(Model.FromZones(new[] { head }, pierce));
var ogreModel = world.Add(Model.FromZones(new[] { body }));

var at = new Vec(0, -60);
var arrow = world.Spawn(new() { Model = arrowModel, Team = 1, Position = at, Swept = true });
var ogre = world.Spawn(new() { Model = ogreModel, Team = 2, Position = new(300, 0), Health = 20 });

// The arrow flies further in a tick than the ogre is wide, and still hits.
for (int tick = 0; tick < 60 && world.Alive(arrow); tick++)
{
    at.X += 45;
    world.Move(arrow, at);
    foreach (Event e in world.Step())
    {
        if (e.Kind != EventKind.Hit || e.Target != ogre) continue;
        Console.WriteLine($"tick {tick}: hit at ({e.Point.X:F0}, {e.Point.Y:F0}) for {e.Damage}, {e.Health} health left");
    }
}
