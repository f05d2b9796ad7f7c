"""Meteor watch. The arrows drive, space fires, R starts again and Escape quits."""

import argparse

import pygame

import art
import hitspark as hs
from game import RADII, Game


class Screen:
    def __init__(self) -> None:
        self.window = pygame.display.set_mode((art.WIDTH, art.HEIGHT))
        pygame.display.set_caption("Meteor watch")
        self.font = pygame.font.Font(None, 26)
        self.sky, self.tower, self.rover = art.sky(), art.tower(), art.rover()
        self.meteors = {radius: art.meteor(radius) for radius in RADII}

    def stand(self, picture: pygame.surface.Surface, feet: hs.Vec) -> None:
        self.window.blit(picture, picture.get_rect(midbottom=(round(feet.x), round(feet.y))))

    def draw(self, game: Game) -> None:
        window, world = self.window, game.world
        window.blit(self.sky, (0, 0))
        for entity, meteor in game.meteors.items():
            at, radius = world[entity].position, meteor.radius
            for puff in range(9, 0, -1):
                colour = pygame.Color(236, 110, 50).lerp(pygame.Color(50, 24, 56), puff / 9)
                behind = at - meteor.velocity * (puff * radius / 7)
                pygame.draw.circle(window, colour, behind.xy, radius * (0.75 - puff / 15))
            self.stand(self.meteors[radius], at + (0, radius))
        for tower in game.towers:
            info = world[tower]
            self.stand(self.tower, info.position)
            for pip in range(info.health or 0):
                corner = info.position + (pip * 12 - 17, -53)
                pygame.draw.rect(window, (130, 240, 150), (corner.xy, (10, 4)))
        window.blit(game.ground, (0, 0))
        self.stand(self.rover, game.rover + (0, 2))
        for x, y, vx, vy, _ in game.shots[: game.crowd.count].tolist():
            pygame.draw.line(window, (160, 255, 240), (x, y), (x - vx, y - vy), 2)
        for point, tick in game.sparks:
            pygame.draw.circle(window, (255, 244, 190), point, 3 + world.tick - tick, 1)

        hint = "Arrows drive, space fires" if game.towers else "The towers are lost. R starts again"
        window.blit(self.font.render(f"{game.shot_down} shot down", True, "white"), (14, 12))
        words = self.font.render(hint, True, (190, 190, 220))
        window.blit(words, words.get_rect(topright=(art.WIDTH - 14, 12)))
        pygame.display.flip()


def play(screen: Screen, autoplay: bool) -> Game:
    game, clock = Game(), pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key == pygame.K_ESCAPE:
                return game
            if key == pygame.K_r:
                game = Game()
        keys = pygame.key.get_pressed()
        if game.towers:
            steer = game.autoplay() if autoplay else keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
            game.step(steer, autoplay or keys[pygame.K_SPACE])
        screen.draw(game)
        clock.tick(60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--autoplay", action="store_true", help="the computer drives and fires")
    parser.add_argument("--ticks", type=int, help="play this many ticks at once, and quit")
    parser.add_argument("--screenshot", metavar="FILE", help="save the last picture")
    options = parser.parse_args()

    pygame.display.init()
    pygame.font.init()
    screen = Screen()
    if options.ticks is None:
        game = play(screen, options.autoplay)
    else:
        game = Game()
        for _ in range(options.ticks):
            game.step(game.autoplay() if options.autoplay else 0, options.autoplay)
        screen.draw(game)
    if options.screenshot:
        pygame.image.save(screen.window, options.screenshot)
    print(f"{game.shot_down} meteors shot, {game.craters} craters, {len(game.towers)} towers left")


if __name__ == "__main__":
    main()
