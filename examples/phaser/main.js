// Phaser draws the game and reads the keys. Add ?autoplay to the address to watch it play itself.
import * as hs from 'hitspark';
import Phaser from 'phaser';
import { drawTextures } from './art.js';
import { fullHealth, Game, rows, swingTicks, tileSize } from './game.js';

const [width, height] = [rows[0].length * tileSize, rows.length * tileSize];
const tickMilliseconds = 1000 / 60;
const autoplay = new URLSearchParams(location.search).has('autoplay');

/** Shows `count` pictures of a group, and has `place` put each where it belongs. */
function show(group, count, place) {
  while (group.getLength() < count) group.create();
  group.getChildren().forEach((picture, i) => {
    picture.setVisible(i < count);
    if (i < count) place(picture, i);
  });
}

class Courtyard extends Phaser.Scene {
  create() {
    if (!this.textures.exists('keeper')) drawTextures(this);
    this.rules = new Game();
    this.events.once('shutdown', () => this.rules.world.dispose());
    this.keys = this.input.keyboard.createCursorKeys();
    this.owed = 0;

    this.add.image(0, 0, 'courtyard').setOrigin(0);
    this.light = this.add.image(0, 0, 'light');
    this.slimes = this.add.group({ defaultKey: 'slime' });
    this.sparks = this.add.group({ defaultKey: 'spark' });
    this.blade = this.add.image(0, 0, 'blade').setDepth(1);
    this.keeper = this.add.image(0, 0, 'keeper').setScale(1.2).setDepth(3);
    const spray = { speed: { min: 40, max: 170 }, lifespan: 350, scale: { start: 1, end: 0 }, emitting: false };
    this.drops = this.add.particles(0, 0, 'drop', spray).setDepth(2);

    const style = { fontFamily: 'monospace', fontSize: 18, backgroundColor: '#0b0e17', padding: { x: 10, y: 4 } };
    this.status = this.add.text(width / 2, 20, '', style).setOrigin(0.5);
    this.hint = this.add.text(width / 2, height - 20, 'Arrows move. Space swings.', style).setOrigin(0.5);
  }

  update(_, elapsed) {
    const { rules, keys } = this;
    if (rules.over) {
      this.hint.setText('The lantern is out. Space starts again.');
      if (Phaser.Input.Keyboard.JustDown(keys.space)) this.scene.restart();
      return;
    }
    for (this.owed += elapsed; this.owed >= tickMilliseconds && !rules.over; this.owed -= tickMilliseconds) {
      const input = autoplay ? rules.autoplay() : {
        x: keys.right.isDown - keys.left.isDown,
        y: keys.down.isDown - keys.up.isDown,
        swing: Phaser.Input.Keyboard.JustDown(keys.space) || keys.space.isDown,
      };
      for (const { kind, target, point } of rules.step(input)) {
        if (kind === 'hit' && target === rules.keeper) this.cameras.main.shake(120, 0.004);
        else if (kind === 'hit' || kind === 'kill') this.drops.explode(kind === 'kill' ? 10 : 2, point.x, point.y);
      }
    }
    this.draw();
  }

  draw() {
    const { world, keeper, slimes, sparks, swingStart, aim, score } = this.rules;
    const { position, angle, health, immunity } = world.get(keeper);
    for (const picture of [this.light, this.keeper, this.blade]) picture.setPosition(position.x, position.y);
    this.keeper.setFlipX(Math.abs(aim) > 90).setAlpha(immunity % 8 < 4 ? 1 : 0.4);
    this.blade.setAngle(angle).setVisible(world.tick - swingStart <= swingTicks);

    const horde = [...slimes].map((slime) => world.get(slime));
    show(this.slimes, horde.length, (picture, i) => {
      const { position: { x, y }, key } = horde[i];
      const wobble = Math.sin(world.tick / 6 + key) / 10;
      picture.setPosition(x, y).setScale(1 + wobble, 1 - wobble);
    });
    show(this.sparks, sparks.count, (picture, i) => {
      picture.setPosition(sparks.x[i], sparks.y[i]).setVisible(!Number.isNaN(sparks.x[i]));
    });
    this.status.setText(`Health ${health}/${fullHealth}   Slimes slain ${score}`);
  }
}

await hs.init();

// On the window, for the browser's console and the tests.
window.game = new Phaser.Game({
  width,
  height,
  scene: Courtyard,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  banner: false,
});
