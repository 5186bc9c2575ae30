/** The floor in three dimensions. This is the only way in to three.js, which is fetched when a game needs it. */

import {
  CircleGeometry,
  Color,
  Mesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  PerspectiveCamera,
  Scene as World,
  SphereGeometry,
  WebGLRenderer,
} from 'three';
import { degrees, type Point } from '../../../table/plane';
import { easel } from '../art/paint';
import { BALL, LYING, type Ball, type Layout, type PlacedFigure } from '../layout';
import type { Chalk } from '../marks';
import type { Scene } from '../wire';
import { Chalkings } from './chalk';
import type { Eye } from './eye.svelte';
import { textureOf } from './joinery';
import { nursery } from './nursery';
import { Toys } from './toys';

function rubber(): MeshPhongMaterial {
  const skin = easel(4, 64);
  skin.fillStyle = BALL.rubber;
  skin.fillRect(0, 0, 4, 64);
  skin.fillStyle = BALL.stripe;
  skin.fillRect(0, 26, 4, 12);
  return new MeshPhongMaterial({
    map: textureOf(skin.canvas),
    shininess: 50,
    specular: '#666',
    transparent: true,
  });
}

/** Draws one frame after anything changes, and otherwise does nothing at all. */
export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #world = new World();
  readonly #camera = new PerspectiveCamera();
  readonly #toys: Toys;
  readonly #chalk: Chalkings;
  readonly #balls: { ball: Mesh<SphereGeometry, MeshPhongMaterial>; shadow: Mesh }[] = [];
  #frame = 0;
  #size = '';

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
  ) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    Object.assign(this.#renderer.shadowMap, { enabled: true, autoUpdate: false });
    this.#renderer.localClippingEnabled = true;
    this.#toys = new Toys(scene);
    this.#chalk = new Chalkings([scene.width, scene.depth]);
    this.#world.background = new Color('#2a1d14');
    this.#world.add(nursery(scene), this.#toys, this.#chalk);
    this.#camera.up.set(0, 0, 1);
  }

  look({ width, height, focal, position, vantage }: Eye): void {
    if (!width || !height) return;
    if (this.#size !== `${width} ${height}`)
      this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.#size = `${width} ${height}`;
    const fov = 2 * degrees(Math.atan(height / 2 / focal));
    Object.assign(this.#camera, {
      fov,
      aspect: width / height,
      near: vantage.distance / 20,
      far: vantage.distance + 1200,
    });
    this.#camera.position.set(...position);
    this.#camera.lookAt(...vantage.at);
    this.#camera.updateProjectionMatrix();
    this.#toys.clearView(this.#camera.position, vantage.distance);
    this.#redraw();
  }

  lay(layout: Layout): void {
    this.#toys.lay(layout);
    this.#renderer.shadowMap.needsUpdate = true;
    this.#redraw();
  }

  haunt(ghosts: readonly PlacedFigure[], refused: boolean): void {
    this.#toys.haunt(ghosts, refused);
    this.#redraw();
  }

  mark(marks: readonly Chalk[], batons: readonly [Point, Point][], pixel: number): void {
    this.#chalk.draw(marks, batons, pixel);
    this.#redraw();
  }

  /** A ball's shadow is straight under it, which is what lets the eye judge a bounce. */
  bowl(balls: readonly Ball[]): void {
    const radius = this.scene.ball_radius;
    while (this.#balls.length < balls.length) {
      const ball = new Mesh(new SphereGeometry(radius, 24, 16), rubber());
      const shade = new MeshBasicMaterial({
        color: '#2a1608',
        opacity: 0.4,
        transparent: true,
        depthWrite: false,
      });
      const shadow = Object.assign(new Mesh(new CircleGeometry(radius, 20), shade), { renderOrder: -1 });
      this.#balls.push({ ball, shadow });
      this.#world.add(ball, shadow);
    }
    this.#balls.forEach(({ ball, shadow }, index) => {
      const shown = balls[index];
      ball.visible = shadow.visible = !!shown;
      if (!shown) return;
      const [x, y, z] = shown.at;
      ball.position.set(x, y, z);
      ball.rotation.set(-y / radius / 3, x / radius / 3, 0.6);
      ball.material.opacity = shown.dead ? 0.35 : 1;
      shadow.position.set(x, y, 0);
    });
    this.#redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    this.#renderer.dispose();
    // Losing the context frees every buffer and texture at once.
    this.#renderer.forceContextLoss();
  }

  #redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#renderer.render(this.#world, this.#camera);
      this.canvas.dataset['lying'] = this.#toys.leaning(LYING).join(' ');
    });
  }
}
